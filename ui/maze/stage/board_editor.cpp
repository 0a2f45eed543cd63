#include "ui/maze/stage/board_editor.h"

#include "core/maze/import/import.h"
#include "core/maze/model/matrix.h"
#include "core/maze/model/validation.h"
#include "ui/common/look/ui_text.h"

#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace playbench::maze {

BoardEditor::BoardEditor(Document<Scenario>& document) : document_(document) {
    connect(&document, &DocumentBase::replaced, this, [this] { select({}); });
    connect(&document, &DocumentBase::changed, this, [this] {
        if (isCommitting_)
            return;
        // After an undo or a resize, a stroke's starting point is gone, and the selection holds other cells.
        stroke_ = {};
        select({});
    });
}

void BoardEditor::setTool(Tool tool) {
    tool_ = tool;
    stroke_ = {};
    emit marksChanged();
    emit toolChanged();
}

QList<Bomb> BoardEditor::selectedBombs() const {
    QList<Bomb> bombs;
    std::ranges::copy_if(scenario().bombs, std::back_inserter(bombs), [this](const Bomb& bomb) {
        return selection_.contains(bomb.position.column, bomb.position.row);
    });
    return bombs;
}

int BoardEditor::bombDelay() const {
    const QList<Bomb> bombs = selectedBombs();
    return bombs.isEmpty() ? bombDelay_ : std::ranges::min(bombs, {}, &Bomb::delay).delay;
}

void BoardEditor::setBombDelay(int delay) {
    if (selectedBombs().isEmpty()) {
        bombDelay_ = delay;
        return;
    }
    // They keep their intervals, as far as the limits let them.
    changeSelectedBombs([shift = delay - bombDelay()](Bomb& bomb) {
        bomb.delay = std::clamp(bomb.delay + shift, 0, maxDelay);
    });
}

std::optional<int> BoardEditor::bombRange() const {
    const QList<Bomb> bombs = selectedBombs();
    return bombs.isEmpty() ? bombRange_ : bombs.first().range;
}

void BoardEditor::setBombRange(std::optional<int> range) {
    if (selectedBombs().isEmpty())
        bombRange_ = range;
    else
        changeSelectedBombs([range](Bomb& bomb) { bomb.range = range; });
}

void BoardEditor::changeSelectedBombs(const std::function<void(Bomb&)>& change) {
    Scenario next = scenario();
    for (Bomb& bomb : next.bombs)
        if (selection_.contains(bomb.position.column, bomb.position.row))
            change(bomb);
    std::ranges::for_each(floating_.bombs, change);
    commit(std::move(next), Ui::tr("Change a bomb"));
}

void BoardEditor::placeMarker(bool isStart, const QString& text) {
    static const QRegularExpression pair(R"(^[\s(\[]*(\d{1,6})[\s,;]+(\d{1,6})[\s)\]]*$)");
    const QRegularExpressionMatch match = pair.match(text);
    if (!match.hasMatch())
        return emit refused(Ui::tr("Type the row and then the column, such as “4, 1”."));
    const Position cell{match.captured(1).toInt(), match.captured(2).toInt()};
    if (const std::optional<Problem> mistake = markerMistake(scenario().grid, cell))
        return emit refused(mistake->message.translated());
    document_.edit(isStart ? Ui::tr("Move Bomberman") : Ui::tr("Move the exit"),
                   [&](Scenario& next) { (isStart ? next.start : next.exit) = cell; });
}

BoardMarks BoardEditor::marks(std::optional<Position> cursor) const {
    BoardMarks marks{.selection = selection_};
    if (!cursor || stroke_ || !scenario().grid.contains(*cursor))
        return marks;
    const bool isEmpty = scenario().grid.at(*cursor) == Tile::Empty;
    const bool isOnPiece =
        cursor == scenario().start || cursor == scenario().exit || bombIndexAt(scenario(), *cursor) >= 0;
    if (tool_ == Tool::Bomb && isEmpty && !isOnPiece)
        marks.preview = blastAt(scenario().grid, *cursor, bombRange_.value_or(scenario().range));
    if (tool_ >= Tool::Start && isEmpty && !isOnPiece)
        marks.ghost = tool_ == Tool::Start ? "maze/hero" : tool_ == Tool::Exit ? "maze/exit" : "maze/bomb";
    else if (tool_ < Tool::Select && tool_ != Tool::Eraser && !isOnPiece)
        marks.ghost = tile_ == Tile::Brick      ? "maze/brick"
                      : tile_ == Tile::Concrete ? "maze/concrete"
                                                : "maze/floor-a";
    return marks;
}

void BoardEditor::commit(Scenario next, const QString& label) {
    const QScopedValueRollback guard(isCommitting_, true);
    document_.commit(std::move(next), label, gesture_);
}

void BoardEditor::press(Position cell, bool erases) {
    gesture_ = Gesture::begin();
    stroke_ = strokeFor(cell, erases || tool_ == Tool::Eraser);
    move(cell);
}

void BoardEditor::move(Position cell) {
    if (stroke_)
        stroke_(cell);
    emit marksChanged();
}

void BoardEditor::release() {
    stroke_ = {};
    gesture_ = {};
    emit marksChanged();
}

void BoardEditor::tap(Position cell) {
    if (stroke_)
        return release();
    const bool picksUp = tool_ == Tool::Brush && (cell == scenario().start || cell == scenario().exit ||
                                                  bombIndexAt(scenario(), cell) >= 0);
    press(cell, false);
    if (tool_ != Tool::Line && tool_ != Tool::Rectangle && tool_ != Tool::Frame && tool_ != Tool::Select &&
        !picksUp)
        release();
}

BoardEditor::Stroke BoardEditor::strokeFor(Position cell, bool erases) {
    if (tool_ == Tool::Select && !erases)
        return selectStroke(cell);
    // Only Fill has a use for the selection.
    const QRect bounds = selection_;
    select({});
    const Tile tile = erases ? Tile::Empty : tile_;
    const bool paints = tool_ < Tool::Select;
    if (!erases) {
        // Whatever the tool, a press on a piece drags it.
        if (tool_ == Tool::Bomb || (paints && bombIndexAt(scenario(), cell) >= 0))
            return bombStroke(cell);
        if (cell == scenario().start || cell == scenario().exit)
            return markerStroke(cell, cell == scenario().start);
        if (!paints)
            return markerStroke(cell, tool_ == Tool::Start);
    }
    if (tool_ == Tool::Line || tool_ == Tool::Rectangle || tool_ == Tool::Frame)
        return shapeStroke(cell, tile);
    if (tool_ != Tool::Fill)
        return brushStroke(cell, erases);
    // A click outside the selection only lets it go.
    if (bounds.isEmpty() || bounds.contains(cell.column, cell.row)) {
        select(bounds);
        fill(cell, tile);
    }
    return {};
}

void BoardEditor::fill(Position cell, Tile tile) {
    Scenario next = scenario();
    if (selection_.isEmpty()) {
        floodFill(next, cell, tile);
    } else {
        const Position corner{selection_.top(), selection_.left()};
        Scenario piece = crop(next, selection_);
        floodFill(piece, cell - corner, tile);
        stamp(next, piece, corner);
        next.bombs = scenario().bombs;
    }
    commit(std::move(next), Ui::tr("Fill"));
}

BoardEditor::Stroke BoardEditor::brushStroke(Position cell, bool erases) {
    // Sweeping over Bomberman or the exit spares them; only a press right on one, with no bomb there, erases
    // it.
    const bool erasesMarker = erases && bombIndexAt(scenario(), cell) < 0;
    return [=, this, last = cell](Position to) mutable {
        Scenario next = scenario();
        const std::vector<Position> cells = lineBetween(std::exchange(last, to), to);
        if (erases)
            next.bombs.removeIf(
                [&cells](const Bomb& bomb) { return std::ranges::count(cells, bomb.position) > 0; });
        for (std::optional<Position>* marker : {&next.start, &next.exit})
            if (erasesMarker && *marker == cell)
                marker->reset();
        paintCells(next, cells, erases ? Tile::Empty : tile_);
        commit(std::move(next), erases ? Ui::tr("Erase") : Ui::tr("Paint"));
    };
}

BoardEditor::Stroke BoardEditor::shapeStroke(Position anchor, Tile tile) {
    return [=, this, base = scenario()](Position to) {
        Scenario next = base;
        if (tool_ == Tool::Line)
            paintCells(next, lineBetween(anchor, to), tile);
        else if (tool_ == Tool::Rectangle)
            paintArea(next, areaBetween(anchor, to), tile);
        else
            for (const Position corner : {Position{anchor.row, to.column}, Position{to.row, anchor.column}})
                for (const Position end : {anchor, to})
                    paintArea(next, areaBetween(corner, end), tile);
        commit(std::move(next), tool_ == Tool::Line ? Ui::tr("Draw a line") : Ui::tr("Draw a rectangle"));
    };
}

BoardEditor::Stroke BoardEditor::selectStroke(Position anchor) {
    if (!selection_.contains(anchor.column, anchor.row))
        return [=, this](Position to) { select(areaBetween(anchor, to)); };
    if (!beneath_) {
        floating_ = crop(scenario(), selection_);
        floatingAt_ = {selection_.top(), selection_.left()};
        beneath_ = scenario();
        clearArea(*beneath_, selection_);
    }
    return [=, this, from = floatingAt_](Position to) {
        if (from + to - anchor == floatingAt_)
            return;
        floatingAt_ = from + to - anchor;
        commitFloating(Ui::tr("Move the selection"));
    };
}

void BoardEditor::commitFloating(const QString& label) {
    Scenario next = *beneath_;
    stamp(next, floating_, floatingAt_);
    selection_ = wholeBoard(floating_).translated(floatingAt_.column, floatingAt_.row) & wholeBoard(next);
    const bool losesPiece = countPieces(next) < countPieces(*beneath_) + countPieces(floating_);
    commit(std::move(next), label);
    if (losesPiece)
        emit refused(Ui::tr(
            "Left here, this removes Bomberman, the exit or a bomb: it is covered, or beyond the edge."));
    emit marksChanged();
}

BoardEditor::Stroke BoardEditor::markerStroke(Position cell, bool isStart) {
    if (const auto mistake = markerMistake(scenario().grid, cell); mistake && scenario().grid.contains(cell))
        emit refused(mistake->message.translated());
    return [=, this](Position to) {
        Scenario next = scenario();
        if (next.grid.at(to) != Tile::Empty || to == (isStart ? next.exit : next.start))
            return;
        (isStart ? next.start : next.exit) = to;
        commit(std::move(next), isStart ? Ui::tr("Move Bomberman") : Ui::tr("Move the exit"));
    };
}

BoardEditor::Stroke BoardEditor::bombStroke(Position cell) {
    if (const std::optional<Problem> mistake = bombMistake(scenario().grid, cell)) {
        if (scenario().grid.contains(cell))
            emit refused(mistake->message.translated());
        return {};
    }
    Scenario base = scenario();
    const bool isNew = bombIndexAt(base, cell) < 0;
    if (isNew)
        base.bombs << Bomb{cell, bombDelay_, {}, bombRange_};
    const qsizetype index = bombIndexAt(base, cell);
    return [=, this](Position to) {
        if (base.grid.at(to) != Tile::Empty || (to != cell && bombIndexAt(base, to) >= 0))
            return;
        Scenario next = base;
        next.bombs[index].position = to;
        if (!isNew)
            selection_ = areaBetween(to, to);
        commit(std::move(next), isNew ? Ui::tr("Place a bomb") : Ui::tr("Change a bomb"));
    };
}

void BoardEditor::select(const QRect& area) {
    selection_ = area & wholeBoard(scenario());
    beneath_.reset();
    emit marksChanged();
}

void BoardEditor::deleteSelection() {
    Scenario next = beneath_.value_or(scenario());
    if (!beneath_)
        clearArea(next, selection_);
    beneath_.reset();
    commit(std::move(next), Ui::tr("Clear the selection"));
    emit marksChanged();
}

void BoardEditor::flip(Qt::Orientation orientation) {
    release();
    if (beneath_) {
        floating_ = flipped(floating_, orientation);
        return commitFloating(Ui::tr("Flip"));
    }
    const QRect area = selectionOrBoard();
    Scenario next = scenario();
    stamp(next, flipped(crop(next, area), orientation), {area.top(), area.left()});
    commit(std::move(next), Ui::tr("Flip"));
}

void BoardEditor::copy() {
    copied_ = crop(scenario(), selectionOrBoard());
    QApplication::clipboard()->setText(pythonMatrix(copied_));
    copiedText_ = QApplication::clipboard()->text();
    isWholeBoardCopied_ = selection_.isEmpty();
}

bool BoardEditor::paste(const QString& text, std::optional<Position> cursor) {
    const bool isOwn = !text.isEmpty() && text == copiedText_;
    const Result<TextFile> file = decodeText({Ui::tr("Pasted text"), text.toUtf8()});
    // Long text is left to the import, which reads it without holding up the window.
    constexpr qsizetype longestPiece = 1'000'000;
    if (!isOwn &&
        (text.size() > longestPiece || !file || claimOn(importFormats(), {*file}, {}) < Claim::Possible))
        return false;
    const Result<Scenario> piece = isOwn ? copied_ : withBoard({}, {*file}, {});
    if (!piece || !piece.problems().empty())
        return false;
    release();
    const QRect board = wholeBoard(scenario());
    const bool isSmaller = board.contains(wholeBoard(*piece)) && board != wholeBoard(*piece);
    const auto useCopy = [this, level = *piece] { document_.commit(level, Ui::tr("Paste")); };
    if ((isOwn && !isWholeBoardCopied_) || !selection_.isEmpty()) {
        pastePiece(*piece, cursor);
    } else if (isSmaller && (isOwn || !piece->start || !piece->exit)) {
        const quint64 before = document_.revision();
        pastePiece(*piece, cursor);
        emit pastedAsPiece([=, this, hasChanged = document_.revision() != before] {
            if (hasChanged)
                document_.history().undo();
            isOwn ? useCopy() : document_.requestAddition(text);
        });
    } else if (isOwn) {
        useCopy();
    } else {
        return false;
    }
    return true;
}

void BoardEditor::pastePiece(Scenario piece, std::optional<Position> cursor) {
    // A copy cannot bring a second Bomberman or exit, though a cut brings back the only one.
    piece.start = scenario().start ? std::nullopt : piece.start;
    piece.exit = scenario().exit ? std::nullopt : piece.exit;
    floatingAt_ =
        cursor && scenario().grid.contains(*cursor) ? *cursor : Position{selection_.top(), selection_.left()};
    floating_ = std::move(piece);
    beneath_ = scenario();
    setTool(Tool::Select);
    commitFloating(Ui::tr("Paste"));
}

} // namespace playbench::maze
