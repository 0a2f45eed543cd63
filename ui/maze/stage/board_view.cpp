#include "ui/maze/stage/board_view.h"

#include "ui/common/look/drawing.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/maze/stage/cell_look.h"

#include <QApplication>
#include <QMouseEvent>
#include <QtMath>

namespace playbench::maze {
namespace {

constexpr double smallestCell = 0.04;
constexpr double largestCell = 160;

/// The smallest of 1, 2, 5, 10, 20… cells that is at least `pixels` wide.
int labelInterval(double cell, double pixels) {
    for (int decade = 1;; decade *= 10)
        for (const int factor : {1, 2, 5})
            if (factor * decade * cell >= pixels)
                return factor * decade;
}

} // namespace

std::optional<Position> directionOfKey(int key) {
    const qsizetype index = QList<int>{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}.indexOf(key);
    return index < 0 ? std::nullopt : std::optional(directions[index]);
}

BoardView::BoardView() {
    setObjectName("board");
    setAccessibleName(Ui::tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(90, 60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardView::setScene(Scene scene) {
    const QRect before = boardArea();
    scene_ = std::move(scene);
    if (boardArea() != before)
        fit();
    update();
}

void BoardView::setMarks(BoardMarks marks) {
    marks_ = std::move(marks);
    update();
}

void BoardView::showRulers(bool shows) {
    if (std::exchange(hasRulers_, shows) != shows)
        fit();
}

void BoardView::lookLike(const BoardView& other) {
    isFitted_ = other.isFitted_;
    place(other.camera_.origin, other.zoom_);
}

QRect BoardView::stage() const {
    if (!hasRulers_)
        return rect();
    const int digits = static_cast<int>(QString::number(scene_.grid.rows()).size());
    return rect().adjusted(fontMetrics().horizontalAdvance('0') * std::max(2, digits) + 8,
                           fontMetrics().height() + 3, 0, 0);
}

/// Snaps to whole device pixels, which BoardRaster needs, and keeps some of the board in view.
void BoardView::place(QPointF origin, double cell) {
    const double ratio = devicePixelRatioF();
    zoom_ = std::clamp(cell, smallestCell, largestCell);
    camera_.cell = zoom_ * ratio < 1 ? zoom_ : std::floor(zoom_ * ratio + 1e-9) / ratio;
    const QRectF room = QRectF(stage()).adjusted(30, 30, -30, -30);
    const auto keep = [ratio](double start, double size, double least, double most) {
        return std::round(std::max(least - size, std::min(start, most)) * ratio) / ratio;
    };
    camera_.origin = {keep(origin.x(), scene_.grid.columns() * camera_.cell, room.left(), room.right()),
                      keep(origin.y(), scene_.grid.rows() * camera_.cell, room.top(), room.bottom())};
    update();
}

void BoardView::moveCamera(QPointF origin, double cell, bool isFitted) {
    place(origin, cell);
    isFitted_ = isFitted;
    emit cameraMoved();
}

void BoardView::fit() {
    const int margin = hasRulers_ ? 6 : 2;
    const QRectF room = QRectF(stage()).adjusted(margin, margin, -margin, -margin);
    place({}, std::min({room.width() / scene_.grid.columns(), room.height() / scene_.grid.rows(), 110.0}));
    moveCamera(room.center() - QPointF(scene_.grid.columns(), scene_.grid.rows()) * camera_.cell / 2,
               camera_.cell, true);
}

void BoardView::zoomBy(double factor, std::optional<QPointF> about) {
    const QPointF pivot = about.value_or(QRectF(stage()).center());
    const QPointF spot = (pivot - camera_.origin) / camera_.cell;
    place(camera_.origin, zoom_ * factor);
    moveCamera(pivot - spot * camera_.cell, zoom_);
}

void BoardView::reveal(Position cell) {
    const QRectF box = camera_.rectOf(cell);
    if (!QRectF(stage()).contains(box))
        moveCamera(camera_.origin + QRectF(stage()).center() - box.center(), zoom_, isFitted_);
}

void BoardView::moveCursor(std::optional<Position> cell) {
    if (std::exchange(cursor_, cell) == cell)
        return;
    update();
    emit cursorMoved();
}

void BoardView::paintEvent(QPaintEvent*) {
    const double ratio = devicePixelRatioF();
    if (frame_.size() != size() * ratio)
        frame_ = QImage(size() * ratio, QImage::Format_RGB32);
    frame_.setDevicePixelRatio(ratio);
    if (!camera_.rectOf(boardArea()).contains(QRectF(stage())))
        frame_.fill(blend(theme().window, theme().text, 0.07));
    const double pixels = camera_.cell * ratio;
    raster_.render(frame_, scene_, (camera_.origin * ratio).toPoint(),
                   pixels < 1 ? pixels : std::round(pixels));

    QPainter painter(this);
    painter.drawImage(0, 0, frame_);
    painter.setPen(inkColour);
    painter.drawRect(camera_.rectOf(boardArea()).adjusted(-1, -1, 0, 0));
    paintPieces(painter, scene_, camera_, stage());
    paintMarks(painter);
    if (hasRulers_)
        paintRulers(painter);
    fillRounded(painter, QRectF(stage()).adjusted(0.5, 0.5, -0.5, -0.5), 0, Qt::NoBrush,
                QPen(hasFocus() ? theme().accent : theme().line));
}

void BoardView::paintMarks(QPainter& painter) const {
    if (marks_.preview) {
        for (const Position cell : marks_.preview->cells())
            painter.fillRect(camera_.rectOf(cell), withAlpha(dangerColour, 0.35));
        for (const Position brick : marks_.preview->bricks())
            drawSprite(painter, "maze/brick-cracked", camera_.rectOf(brick),
                       {.wash = QColor(255, 220, 60, 110)});
    }
    if (cursor_ && scene_.grid.contains(*cursor_)) {
        const QRectF box = camera_.rectOf(*cursor_);
        painter.setOpacity(0.6);
        if (!marks_.ghost.isEmpty())
            drawSprite(painter, marks_.ghost, box);
        painter.setOpacity(1);
        fillRounded(painter, box, 2, Qt::NoBrush, QPen(inkColour, 3));
        fillRounded(painter, box, 2, Qt::NoBrush, QPen(Qt::white, 1.2));
    }
    for (const Position cell : marks_.lit)
        for (const QPen& pen : {QPen(inkColour, 6), QPen(QColor(0xffd400), 3.5)})
            fillRounded(painter, camera_.rectOf(cell).adjusted(-2, -2, 2, 2), 5, QColor(255, 225, 77, 35),
                        pen);
    if (!marks_.selection.isEmpty()) {
        const QRectF box = camera_.rectOf(marks_.selection) & QRectF(rect()).adjusted(-4, -4, 4, 4);
        painter.fillRect(box, QColor(40, 110, 230, 60));
        fillRounded(painter, box, 0, Qt::NoBrush, QPen(QColor(0x1c64d8), 2));
    }
}

void BoardView::paintRulers(QPainter& painter) const {
    const QRect room = stage();
    painter.fillRect(0, 0, width(), room.top(), theme().window);
    painter.fillRect(0, 0, room.left(), height(), theme().window);
    painter.setFont(font());
    const Position first = camera_.cellAt(room.topLeft());
    const Position last = camera_.cellAt(room.bottomRight());
    const auto label = [&](int index, bool isColumn, bool isCursor) {
        const QPointF centre = camera_.rectOf(Position{index, index}).center();
        const double halfWidth = fontMetrics().horizontalAdvance(QString::number(index)) / 2.0 + 5;
        const QRectF box = isColumn ? QRectF(centre.x() - halfWidth, 1, 2 * halfWidth, room.top() - 2)
                                    : QRectF(1, centre.y() - room.top() / 2.0, room.left() - 2, room.top());
        if (isColumn ? centre.x() < room.left() : centre.y() < room.top())
            return;
        if (isCursor)
            fillRounded(painter, box, 4, theme().accent);
        drawFitted(painter, box, QString::number(index),
                   isCursor ? textColourOn(theme().accent) : theme().quietText, Qt::AlignHCenter);
    };
    const int across = labelInterval(
        camera_.cell, fontMetrics().horizontalAdvance(QString::number(scene_.grid.columns())) + 8);
    for (int column = std::max(0, first.column) / across * across;
         column <= std::min(last.column, scene_.grid.columns() - 1); column += across)
        label(column, true, false);
    const int down = labelInterval(camera_.cell, fontMetrics().height() + 2);
    for (int row = std::max(0, first.row) / down * down; row <= std::min(last.row, scene_.grid.rows() - 1);
         row += down)
        label(row, false, false);
    if (cursor_ && scene_.grid.contains(*cursor_)) {
        label(cursor_->column, true, true);
        label(cursor_->row, false, true);
    }
}

void BoardView::resizeEvent(QResizeEvent*) {
    if (isFitted_)
        fit();
    else
        place(camera_.origin, zoom_);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const Position cell = camera_.cellAt(event->position());
    if (event->button() == Qt::MiddleButton || isSpaceHeld_ ||
        event->modifiers().testFlag(Qt::ControlModifier) || !stage().contains(event->pos())) {
        panGrip_ = event->position() - camera_.origin;
        setCursor(Qt::ClosedHandCursor);
        return;
    }
    isKeyed_ = false;
    moveCursor(cell);
    emit pressed(cell, event->button());
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    isKeyed_ = false;
    if (panGrip_)
        moveCamera(event->position() - *panGrip_, zoom_);
    else
        moveCursor(camera_.cellAt(event->position()));
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    panGrip_.reset();
    holdSpace(isSpaceHeld_);
    moveCursor(camera_.cellAt(event->position()));
    emit released();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || turn.x() != 0)
        moveCamera(camera_.origin + QPointF(turn.x() + turn.y(), 0) / 2, zoom_);
    else
        zoomBy(std::pow(1.25, turn.y() / 120.0), event->position());
    moveCursor(camera_.cellAt(event->position()));
}

/// Space must pan, and not press the button that was last clicked. Typing is not interrupted.
void BoardView::enterEvent(QEnterEvent*) {
    const QWidget* focus = QApplication::focusWidget();
    if (isActiveWindow() && (!focus || focus->inherits("QAbstractButton") || focus->inherits("QComboBox") ||
                             qobject_cast<const BoardView*>(focus)))
        setFocus(Qt::MouseFocusReason);
}

void BoardView::leaveEvent(QEvent*) {
    moveCursor({});
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (keyHandler_ && keyHandler_(*event))
        return;
    if (event->key() == Qt::Key_Space)
        return holdSpace(true);
    const std::optional<Position> direction = directionOfKey(event->key());
    if (!direction)
        return event->ignore();
    isKeyed_ = true;
    const Position wanted =
        cursor_ ? *cursor_ + *direction * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1)
                : Position();
    moveCursor(Position{std::clamp(wanted.row, 0, scene_.grid.rows() - 1),
                        std::clamp(wanted.column, 0, scene_.grid.columns() - 1)});
    reveal(*cursor_);
}

void BoardView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        holdSpace(false);
}

void BoardView::focusOutEvent(QFocusEvent* event) {
    holdSpace(false);
    QWidget::focusOutEvent(event);
}

void BoardView::holdSpace(bool isHeld) {
    isSpaceHeld_ = isHeld;
    setCursor(panGrip_ ? Qt::ClosedHandCursor : isHeld ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

bool BoardView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !claimsUndo_ ||
        !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo))
        return QWidget::event(event);
    event->accept();
    return true;
}

} // namespace playbench::maze
