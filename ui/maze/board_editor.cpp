#include "ui/maze/board_editor.h"

#include "core/maze/import.h"
#include "core/maze/matrix.h"
#include "core/maze/validation.h"
#include "ui/common/look/ui_text.h"

#include <QApplication>
#include <QClipboard>
#include <QScopedValueRollback>

namespace playbench::maze {

BoardEditor::BoardEditor(Document<Scenario>& document) : document_(document) {
    connect(&document, &DocumentBase::replaced, this, [this] { select({}); });
    connect(&document, &DocumentBase::changed, this, [this, size = QSize()]() mutable {
        // After a resize, the same rectangle may hold other cells.
        const QSize now(scenario().grid.columns(), scenario().grid.rows());
        const bool isResized = std::exchange(size, now) != now;
        if (isCommitting_)
            return;
        // An undo in mid-stroke ends the stroke, whose starting point is gone.
        stroke_ = {};
        select(isResized ? QRect() : selection_);
    });
}

void BoardEditor::setTool(Tool tool) {
    tool_ = tool;
    stroke_ = {};
    select(tool == Tool::Select ? selection_ : QRect());
    emit toolChanged();
}

BoardMarks BoardEditor::marks(std::optional<Position> cursor) const {
    BoardMarks marks{.selection = selection_};
    if (!cursor || stroke_ || !scenario().grid.contains(*cursor))
        return marks;
    const bool isEmpty = scenario().grid.at(*cursor) == Tile::Empty;
    const bool isOnPiece =
        cursor == scenario().start || cursor == scenario().exit || bombIndexAt(scenario(), *cursor) >= 0;
    if (tool_ == Tool::Bomb && isEmpty)
        marks.preview = blastAt(scenario().grid, *cursor, scenario().range);
    if (tool_ >= Tool::Start && isEmpty)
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
    if (tool_ != Tool::Line && tool_ != Tool::Rectangle && tool_ != Tool::Select && !picksUp)
        release();
}

BoardEditor::Stroke BoardEditor::strokeFor(Position cell, bool erases) {
    if (tool_ == Tool::Select && !erases)
        return selectStroke(cell);
    beneath_.reset();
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
    if (tool_ == Tool::Line || tool_ == Tool::Rectangle)
        return shapeStroke(cell, tile);
    if (tool_ != Tool::Fill)
        return brushStroke(cell, erases);
    Scenario next = scenario();
    floodFill(next, cell, tile);
    commit(next, Ui::tr("Fill"));
    return {};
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
        else
            paintArea(next, areaBetween(anchor, to), tile);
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
        Scenario next = *beneath_;
        stamp(next, floating_, floatingAt_);
        selection_ = wholeBoard(floating_).translated(floatingAt_.column, floatingAt_.row) & wholeBoard(next);
        commit(std::move(next), Ui::tr("Move the selection"));
    };
}

BoardEditor::Stroke BoardEditor::markerStroke(Position cell, bool isStart) {
    if (const auto mistake = detail::markerMistake(scenario().grid, cell);
        mistake && scenario().grid.contains(cell))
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
    if (const std::optional<Problem> mistake = detail::bombMistake(scenario().grid, cell)) {
        if (scenario().grid.contains(cell))
            emit refused(mistake->message.translated());
        return {};
    }
    Scenario base = scenario();
    const bool isNew = bombIndexAt(base, cell) < 0;
    if (isNew)
        base.bombs << Bomb{cell};
    const qsizetype index = bombIndexAt(base, cell);
    return [=, this](Position to) {
        if (base.grid.at(to) != Tile::Empty || (to != cell && bombIndexAt(base, to) >= 0))
            return;
        // A click of the bomb tool on a bomb gives it the tool's delay; a drag only moves it.
        Scenario next = base;
        next.bombs[index].position = to;
        if (isNew || (tool_ == Tool::Bomb && to == cell))
            next.bombs[index].delay = bombDelay_;
        commit(std::move(next), isNew ? Ui::tr("Place a bomb") : Ui::tr("Change a bomb"));
    };
}

void BoardEditor::select(const QRect& area) {
    selection_ = area & wholeBoard(scenario());
    beneath_.reset();
    emit marksChanged();
}

void BoardEditor::deleteSelection() {
    document_.edit(Ui::tr("Clear the selection"), [this](Scenario& next) { clearArea(next, selection_); });
}

void BoardEditor::flip(Qt::Orientation orientation) {
    const QRect area = selectionOrBoard();
    document_.edit(Ui::tr("Flip"), [&](Scenario& next) {
        stamp(next, flipped(crop(next, area), orientation), {area.top(), area.left()});
    });
}

void BoardEditor::copy() {
    copied_ = crop(scenario(), selectionOrBoard());
    QApplication::clipboard()->setText(pythonMatrix(copied_));
    copiedText_ = selection_.isEmpty() ? QString() : QApplication::clipboard()->text();
}

bool BoardEditor::paste(const QString& text, std::optional<Position> cursor) {
    const bool isOwnPiece = !text.isEmpty() && text == copiedText_;
    const Result<TextFile> file = decodeText({Ui::tr("Pasted text"), text.toUtf8()});
    // A whole board, and a piece whose reading is in any doubt, go to the import's preview.
    if (!file || (!isOwnPiece && (selection_.isEmpty() || recognise({*file}, {}) == Likeness::None)))
        return false;
    Result<Scenario> piece = isOwnPiece ? copied_ : importMaze({*file}, {});
    if (!piece || !piece.problems().empty())
        return false;
    release();
    Scenario next = scenario();
    // A copy cannot bring a second Bomberman or exit, though a cut brings back the only one.
    piece->start = next.start ? std::nullopt : piece->start;
    piece->exit = next.exit ? std::nullopt : piece->exit;
    const bool isAtCursor = cursor && next.grid.contains(*cursor);
    const Position at = isAtCursor ? *cursor : Position{selection_.top(), selection_.left()};
    const Scenario before = next;
    stamp(next, *piece, at);
    commit(std::move(next), Ui::tr("Paste"));
    setTool(Tool::Select);
    select(wholeBoard(*piece).translated(at.column, at.row));
    beneath_ = before;
    floating_ = *piece;
    floatingAt_ = at;
    return true;
}

} // namespace playbench::maze
