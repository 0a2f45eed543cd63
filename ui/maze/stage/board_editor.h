#pragma once

#include "core/maze/model/edits.h"
#include "ui/common/document/document.h"
#include "ui/maze/stage/board_view.h"

namespace playbench::maze {

enum class Tool { Brush, Eraser, Line, Rectangle, Frame, Fill, Select, Start, Exit, Bomb };

/// Bomberman, the exit and the bombs.
inline qsizetype countPieces(const Scenario& level) {
    return level.bombs.size() + (level.start ? 1 : 0) + (level.exit ? 1 : 0);
}

/// Turns a press, moves and a release into one undo step, by the tool in hand.
class BoardEditor : public QObject {
    Q_OBJECT

public:
    explicit BoardEditor(Document<Scenario>& document);

    [[nodiscard]] Tool tool() const { return tool_; }
    void setTool(Tool tool);
    [[nodiscard]] Tile tile() const { return tile_; }
    void setTile(Tile tile) { tile_ = tile; }
    /// Of the earliest selected bomb or, with none, of those to be placed.
    [[nodiscard]] int bombDelay() const;
    void setBombDelay(int delay);
    /// Of the selected bombs, or else of those to be placed. Empty for the level's.
    [[nodiscard]] std::optional<int> bombRange() const;
    void setBombRange(std::optional<int> range);
    [[nodiscard]] QList<Bomb> selectedBombs() const;
    /// Puts Bomberman or the exit at a typed "row, column".
    void placeMarker(bool isStart, const QString& text);
    [[nodiscard]] BoardMarks marks(std::optional<Position> cursor) const;

    /// With `erases`, any tool takes away instead of putting down.
    void press(Position cell, bool erases);
    void move(Position cell);
    void release();
    /// Space from the keyboard: a click or, for what needs two corners, a press and then a release.
    void tap(Position cell);

    [[nodiscard]] const QRect& selection() const { return selection_; }
    void select(const QRect& area);
    void deleteSelection();
    /// These act on the whole board when nothing is selected.
    void flip(Qt::Orientation orientation);
    void copy();
    /// A piece lands at the cursor or the selection, and floats there. False for text that should be imported
    /// instead: a whole level, or anything whose reading is in doubt.
    bool paste(const QString& text, std::optional<Position> cursor);

signals:
    void marksChanged();
    void toolChanged();
    void refused(const QString& reason);
    /// What was pasted as a piece may have been meant as a level, which `useAsLevel` makes of it.
    void pastedAsPiece(const playbench::Callback& useAsLevel);

private:
    void changeSelectedBombs(const std::function<void(Bomb&)>& change);
    /// What a drag does to the scenario as it was at the press, or at the last move.
    using Stroke = std::function<void(Position cell)>;

    [[nodiscard]] const Scenario& scenario() const { return document_.scenario(); }
    [[nodiscard]] QRect selectionOrBoard() const {
        return selection_.isEmpty() ? wholeBoard(scenario()) : selection_;
    }
    void commit(Scenario next, const QString& label);
    void commitFloating(const QString& label);
    void pastePiece(Scenario piece, std::optional<Position> cursor);
    void fill(Position cell, Tile tile);
    Stroke strokeFor(Position cell, bool erases);
    Stroke brushStroke(Position cell, bool erases);
    Stroke shapeStroke(Position anchor, Tile tile);
    Stroke selectStroke(Position anchor);
    Stroke markerStroke(Position cell, bool isStart);
    Stroke bombStroke(Position cell);

    Document<Scenario>& document_;
    Tool tool_ = Tool::Brush;
    Tile tile_ = Tile::Brick;
    int bombDelay_ = 0;
    std::optional<int> bombRange_;
    QRect selection_;
    Stroke stroke_;
    Gesture gesture_;
    bool isCommitting_ = false;
    /// The clipboard's text has no bombs, so the piece is kept too.
    Scenario copied_;
    QString copiedText_;
    bool isWholeBoardCopied_ = false;
    /// A piece that was just moved or pasted floats: moving it again uncovers what it lay on.
    std::optional<Scenario> beneath_;
    Scenario floating_;
    Position floatingAt_;
};

} // namespace playbench::maze
