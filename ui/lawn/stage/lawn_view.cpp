#include "ui/lawn/stage/lawn_view.h"

#include "core/lawn/rules/rules.h"
#include "core/lawn/search/puzzle.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/lawn/stage/lane_menu.h"
#include "ui/lawn/stage/lawn_animation.h"
#include "ui/lawn/stage/plain_names.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace playbench::lawn {

LawnView::LawnView(Document<Scenario>& document, Playback& playback)
    : document_(document), playback_(playback) {
    setObjectName("garden");
    setAccessibleName(Ui::tr("Garden"));
    setFrameShape(NoFrame);
    setMinimumHeight(130);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&playback, &Playback::timeChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &DocumentBase::replaced, this, [this] { cursor_ = {}; });
    document.follow(this, [this] { refresh(); });
}

void LawnView::refresh() {
    // What is in hand may be gone from the lawn or the catalogue.
    drag_.abandon();
    hold({});
    marks_.lit.clear();
    attacks_ = simulate(scenario());
    marks_.hidesOutcomes = document_.isOnScratch();
    playback_.rewind();
    playback_.setLength(attackLength(attacks_));
    fitLayout();
    goTo(cursor_);
    emit refreshed();
}

void LawnView::fitLayout() {
    // Room for the scroll bars is decided here, since fitting to a viewport that they resize would never
    // settle.
    QSize room = maximumViewportSize();
    layout_ = LawnLayout::fit(scenario(), room, fontMetrics().height());
    room -= QSize(layout_.height() > room.height() ? verticalScrollBar()->sizeHint().width() : 0,
                  layout_.width > room.width() ? horizontalScrollBar()->sizeHint().height() : 0);
    layout_ = LawnLayout::fit(scenario(), room, fontMetrics().height());
    for (const auto& [bar, excess, page] :
         {std::tuple{horizontalScrollBar(), layout_.width - room.width(), room.width()},
          {verticalScrollBar(), layout_.height() - room.height(), room.height()}}) {
        bar->setRange(0, std::max(0, excess));
        bar->setPageStep(page);
        bar->setSingleStep(layout_.tile / 2);
    }
    viewport()->update();
}

QPoint LawnView::scrollOffset() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QRect LawnView::rectOf(Spot spot) const {
    return layout_.rectOf(spot).toRect().translated(-scrollOffset());
}

std::optional<Spot> LawnView::spotAt(QPoint viewportPosition) const {
    return viewport()->rect().adjusted(layout_.badge, 0, 0, 0).contains(viewportPosition)
               ? layout_.spotAt(scenario(), viewportPosition + scrollOffset())
               : std::nullopt;
}

Piece LawnView::pieceAt(Spot spot) const {
    const Lane& lane = scenario().lanes[spot.lane];
    return {spot.isInHorde ? lane.horde[spot.index] : lane.tiles[spot.index]->species, spot.isInHorde};
}

bool LawnView::isMovable(Spot spot) const {
    return isOccupied(scenario(), spot) && !(spot.isInHorde && document_.isOnScratch());
}

QString LawnView::describeLane(int index) const {
    const Lane& lane = scenario().lanes[index];
    QStringList lines{lane.name, Message::tr("%1, with plants for %2 sun")
                                     .with(tokenOf(terrainTokens(), lane.terrain),
                                           costOf(scenario().catalogue, lane.line()))
                                     .translated()};
    if (marks_.showsVerdicts &&
        (!marks_.hidesOutcomes || playback_.time() > static_cast<double>(attacks_[index].rounds)))
        lines << laneVerdict(index + 1, attacks_[index]).translated();
    if (!document_.isOnScratch())
        lines << Ui::tr("Click to change the lane.");
    lines.removeAll(QString());
    return lines.join('\n');
}

QString LawnView::describeSpot(Spot spot) const {
    if (!isOccupied(scenario(), spot))
        return {};
    const Lane& lane = scenario().lanes[spot.lane];
    if (spot.isInHorde)
        return plainNames(describeZombie(scenario().catalogue, lane.horde[spot.index]));
    const Plant& plant = *lane.tiles[spot.index];
    const Message mistake = misplacement(scenario().catalogue, plant, lane.terrain);
    return plainNames(describePlant(scenario().catalogue, plant)) +
           (mistake.isEmpty() ? "" : '\n' + Ui::tr("Misplaced: %1").arg(plainNames(mistake.translated())));
}

void LawnView::goTo(Spot spot) {
    const int laneBefore = marks_.currentLane;
    marks_.currentLane = std::min(std::max(spot.lane, 0), layout_.lanes - 1);
    if (marks_.currentLane >= 0) {
        const int last = spot.isInHorde ? static_cast<int>(scenario().lanes[marks_.currentLane].horde.size())
                                        : layout_.columns - 1;
        cursor_ = {marks_.currentLane, std::clamp(spot.index, 0, last), spot.isInHorde};
        const QRect box = rectOf(cursor_);
        const auto reveal = [](QScrollBar* bar, int start, int end, int room) {
            bar->setValue(bar->value() + std::min(start, std::max(0, end - room)));
        };
        reveal(horizontalScrollBar(), box.left() - layout_.house, box.right(), viewport()->width());
        reveal(verticalScrollBar(), box.top(), box.bottom(), viewport()->height());
        setAccessibleDescription(describeSpot(cursor_));
    }
    viewport()->update();
    if (laneBefore != marks_.currentLane)
        emit currentLaneChanged();
}

void LawnView::showVerdicts(bool areShown) {
    marks_.showsVerdicts = areShown;
    viewport()->update();
}

void LawnView::light(std::vector<Spot> spots) {
    marks_.lit = std::move(spots);
    if (!marks_.lit.empty())
        playback_.rewind();
    viewport()->update();
}

void LawnView::pressCard(QWidget* card, QPoint globalPosition, const Piece& piece) {
    if (piece.isZombie && document_.isOnScratch())
        return toggleHeld(piece);
    beginDrag(card, globalPosition, piece, std::nullopt, [this, piece] { toggleHeld(piece); });
}

void LawnView::toggleHeld(const Piece& piece) {
    if (piece.isZombie && document_.isOnScratch()) {
        emit refused(Ui::tr("The hordes can only be changed under Build."));
        return;
    }
    const bool putsBack = marks_.held == piece && !marks_.lifted;
    hold(putsBack ? std::nullopt : std::optional(piece));
    if (!putsBack && layout_.lanes > 0) {
        setFocus();
        if (cursor_.isInHorde != piece.isZombie)
            goTo({cursor_.lane, piece.isZombie ? maxHorde : 0, piece.isZombie});
    }
}

void LawnView::beginDrag(QWidget* source, QPoint globalPosition, const Piece& piece, std::optional<Spot> from,
                         const std::function<void()>& onClick) {
    const auto follow = [=, this](QPoint position) {
        if (marks_.held != piece || marks_.lifted != from)
            hold(piece, from);
        aimAt(spotAt(viewport()->mapFromGlobal(position)));
        if (from && !marks_.target)
            emit statusChanged(Ui::tr("Let go to remove %1.").arg(plainNames(piece.name)));
    };
    const auto drop = [=, this](QPoint) {
        if (marks_.target)
            putDown(false);
        else if (from)
            remove(*from);
        hold({});
    };
    drag_.begin(source, globalPosition,
                piecePixmap(scenario().catalogue, piece, layout_.tile, devicePixelRatioF()),
                {follow, drop, onClick, [this] { hold({}); }});
}

void LawnView::hold(std::optional<Piece> piece, std::optional<Spot> from) {
    if (!piece && !marks_.held)
        return;
    if (piece)
        playback_.rewind();
    marks_.held = std::move(piece);
    marks_.lifted = from;
    aimAt({});
    emit heldChanged(from ? std::nullopt : marks_.held);
}

/// A zombie aimed at the lawn joins the end of that lane's horde; a plant cannot go on the street.
void LawnView::aimAt(std::optional<Spot> spot) {
    marks_.target = marks_.held ? spot : std::nullopt;
    if (marks_.target && marks_.held->isZombie != spot->isInHorde)
        marks_.target =
            marks_.held->isZombie
                ? std::optional(
                      Spot{spot->lane, static_cast<int>(scenario().lanes[spot->lane].horde.size()), true})
                : std::nullopt;
    Message mistake;
    if (marks_.target && !marks_.held->isZombie) {
        const Terrain terrain = scenario().lanes[spot->lane].terrain;
        mistake = misplacement(scenario().catalogue,
                               plantFor(scenario().catalogue, marks_.held->name, terrain), terrain);
    }
    emit statusChanged(!mistake.isEmpty() ? plainNames(mistake.translated())
                       : marks_.held ? Ui::tr("Choose a place for %1. Shift places several; Esc cancels.")
                                           .arg(plainNames(marks_.held->name))
                                     : QString());
    viewport()->update();
}

void LawnView::putDown(bool keepsHolding) {
    const Piece piece = *marks_.held;
    const Spot to = *marks_.target;
    const std::optional<Spot> from = marks_.lifted;
    const Lane& lane = scenario().lanes[to.lane];
    hold({});
    // moveZombie does nothing when the horde is full, which the validation would not notice.
    if (piece.isZombie && from && from->lane != to.lane && lane.horde.size() >= maxHorde)
        return emit refused(overLimit({}, Message::tr("zombies in a lane"), maxHorde).message.translated());
    const QString label = from             ? Ui::tr("Reposition %1")
                          : piece.isZombie ? Ui::tr("Add %1")
                                           : Ui::tr("Plant %1");
    Scenario next = scenario();
    if (from)
        (piece.isZombie ? moveZombie : swapTiles)(next, *from, to);
    else if (piece.isZombie)
        next.lanes[to.lane].horde.insert(to.index, piece.name);
    else
        next.lanes[to.lane].tiles[to.index] = plantFor(next.catalogue, piece.name, lane.terrain);
    if (const qint64 cost = gardenCost(next);
        document_.isOnScratch() && cost > next.budget && cost > gardenCost(scenario()))
        return emit refused(Ui::tr("That would be %1 sun over the budget.").arg(cost - next.budget));
    document_.commit(std::move(next), label.arg(plainNames(piece.name)));
    goTo(to);
    setFocus();
    if (keepsHolding && !from)
        hold(piece);
}

void LawnView::activate(Spot spot, bool keepsHolding) {
    aimAt(spot);
    if (marks_.target)
        putDown(keepsHolding);
    else if (!marks_.held && isMovable(spot))
        hold(pieceAt(spot), spot);
    else
        hold({});
}

void LawnView::remove(Spot spot) {
    if (isMovable(spot))
        document_.edit(Ui::tr("Remove %1").arg(plainNames(pieceAt(spot).name)),
                       [spot](Scenario& next) { removeAt(next, spot); });
}

void LawnView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.translate(-scrollOffset());
    marks_.cursor = hasFocus() && layout_.lanes > 0 ? std::optional(cursor_) : std::nullopt;
    paintLawn(painter, viewport()->rect().translated(scrollOffset()), scenario(), attacks_, layout_,
              playback_.time(), marks_);
}

void LawnView::resizeEvent(QResizeEvent*) {
    fitLayout();
}

void LawnView::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->pos() + scrollOffset();
    const int lane = layout_.laneAt(point);
    if (event->button() != Qt::LeftButton || lane < 0)
        return hold({});
    const std::optional<Spot> spot = spotAt(event->pos());
    if (!spot) {
        goTo({lane, cursor_.index, cursor_.isInHorde});
        if (event->pos().x() < layout_.badge)
            showMenu(event->globalPosition().toPoint(), false);
        return;
    }
    // In mid-attack nothing is where it was planted, so the first click only goes back to the start.
    if (playback_.time() > 0)
        return playback_.rewind();
    goTo(*spot);
    const auto click = [this, spot, keeps = event->modifiers().testFlag(Qt::ShiftModifier)] {
        activate(*spot, keeps);
    };
    if (isMovable(*spot))
        beginDrag(viewport(), event->globalPosition().toPoint(), pieceAt(*spot), spot, click);
    else
        click();
}

void LawnView::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Spot> spot = spotAt(event->pos());
    if (marks_.held)
        aimAt(spot);
    viewport()->setCursor(spot && isMovable(*spot) && playback_.time() == 0 ? Qt::OpenHandCursor
                                                                            : Qt::ArrowCursor);
}

void LawnView::moveCursor(int lanes, int places) {
    const int place = (cursor_.isInHorde ? layout_.columns : 0) + cursor_.index + places;
    const bool isInHorde = place >= layout_.columns;
    playback_.rewind();
    goTo({cursor_.lane + lanes, place - (isInHorde ? layout_.columns : 0), isInHorde});
    aimAt(cursor_);
    if (!marks_.held)
        emit statusChanged(describeSpot(cursor_).replace('\n', "  ·  "));
}

void LawnView::keyPressEvent(QKeyEvent* event) {
    if (layout_.lanes == 0)
        return event->ignore();
    switch (event->key()) {
    case Qt::Key_Up: return moveCursor(-1, 0);
    case Qt::Key_Down: return moveCursor(1, 0);
    case Qt::Key_Left: return moveCursor(0, -1);
    case Qt::Key_Right: return moveCursor(0, 1);
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: return activate(cursor_, event->modifiers().testFlag(Qt::ShiftModifier));
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return remove(marks_.lifted.value_or(cursor_));
    case Qt::Key_Escape: return hold({});
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

void LawnView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard)
        return showMenu(viewport()->mapToGlobal(rectOf(cursor_).center()), true);
    const int lane = layout_.laneAt(event->pos() + scrollOffset());
    const std::optional<Spot> spot = spotAt(event->pos());
    if (lane >= 0)
        goTo(spot.value_or(Spot{lane}));
    showMenu(event->globalPos(), spot.has_value());
}

void LawnView::showMenu(QPoint globalPosition, bool includesSpot) {
    hold({});
    playback_.rewind();
    QMenu menu(this);
    if (includesSpot && isMovable(cursor_)) {
        menu.addAction(lineIcon("trash"),
                       plainCaption(Ui::tr("Remove %1").arg(plainNames(pieceAt(cursor_).name))), this,
                       [this] { remove(cursor_); });
        if (!cursor_.isInHorde)
            addPlantActions(menu, document_, cursor_);
        menu.addSeparator();
    }
    if (!document_.isOnScratch())
        addLaneActions(menu, document_, currentLane(), !marks_.showsVerdicts);
    if (!menu.isEmpty())
        menu.exec(globalPosition);
}

bool LawnView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !drag_.isDragging())
        aimAt({});
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int lane = layout_.laneAt(help->pos() + scrollOffset());
        lane >= 0 && help->pos().x() < layout_.badge) {
        QToolTip::showText(help->globalPos(), plainToolTip(describeLane(lane)), viewport(),
                           layout_.laneRect(lane).translated(-scrollOffset()));
        return true;
    }
    const std::optional<Spot> spot = playback_.time() == 0 ? spotAt(help->pos()) : std::nullopt;
    QToolTip::showText(help->globalPos(), plainToolTip(spot ? describeSpot(*spot) : QString()), viewport(),
                       spot ? rectOf(*spot) : QRect());
    return true;
}

} // namespace playbench::lawn
