#pragma once

#include "core/maze/edits.h"
#include "ui/common/document/document.h"
#include "ui/maze/board_view.h"

namespace playbench::maze {

enum class Tool { Brush, Eraser, Line, Rectangle, Fill, Select, Start, Exit, Bomb };

/// Turns a press, moves and a release into one undo step, by the tool in hand.
class BoardEditor : public QObject {
    Q_OBJECT

public:
    explicit BoardEditor(Document<Scenario>& document);

    [[nodiscard]] Tool tool() const { return tool_; }
    void setTool(Tool tool);
    [[nodiscard]] Tile tile() const { return tile_; }
    void setTile(Tile tile) { tile_ = tile; }
    void setBombDelay(int delay) { bombDelay_ = delay; }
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
    /// A piece copied here lands at the selection or the cursor, and so does any matrix if there is a
    /// selection. Otherwise the matrix becomes the board. False when the text is no board at all.
    bool paste(const QString& text, std::optional<Position> cursor);

signals:
    void marksChanged();
    void toolChanged();
    void refused(const QString& reason);

private:
    /// What a drag does to the scenario as it was at the press, or at the last move.
    using Stroke = std::function<void(Position cell)>;

    [[nodiscard]] const Scenario& scenario() const { return document_.scenario(); }
    [[nodiscard]] QRect selectionOrBoard() const {
        return selection_.isEmpty() ? wholeBoard(scenario()) : selection_;
    }
    void commit(Scenario next, const QString& label);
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
    QRect selection_;
    Stroke stroke_;
    Gesture gesture_;
    bool isCommitting_ = false;
    /// The clipboard's text has no bombs, so the piece is kept too.
    Scenario copied_;
    QString copiedText_;
    /// A piece that was just moved or pasted floats: moving it again uncovers what it lay on.
    std::optional<Scenario> beneath_;
    Scenario floating_;
    Position floatingAt_;
};

} // namespace playbench::maze
