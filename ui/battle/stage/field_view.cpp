#include "ui/battle/stage/field_view.h"

#include "core/battle/model/move_names.h"
#include "core/battle/rules/damage.h"
#include "core/battle/rules/outlook.h"
#include "ui/battle/stage/creature_art.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

#include <QPainterPath>
#include <QtMath>

namespace playbench::battle {
namespace {

/// The share of an attack's time at which it lands.
constexpr double impact = 0.4;

using Badge = std::pair<QString, QColor>;

bool isAttack(const Event& event) {
    return event.kind == EventKind::Hit || event.kind == EventKind::Critical ||
           event.kind == EventKind::Miss || event.kind == EventKind::NoEffect ||
           event.kind == EventKind::SubstituteHit || event.kind == EventKind::SubstituteBreak;
}

QList<Badge> badgesOf(const State& state, Side whose) {
    const SideState& side = state.sides[whose];
    static const QRgb statusColours[] = {0, 0xd9541e, 0x9fe0e0, 0xf7d345, 0x8f449b, 0x6a2a78, 0x6f6a7d};
    const Fighter& fighter = side.fighter;
    QList<Badge> badges;
    // A freeze has its badge as a status.
    if (const Message reason = whyItMustStay(state, whose);
        !reason.isEmpty() && side.member().status != Status::Freeze)
        badges.append({reason.translated(), 0xffb35c});
    if (const Status status = side.member().status; status != Status::None)
        badges.append(
            {tokenOf(statusTokens(), status).label.translated(), statusColours[static_cast<int>(status)]});
    else
        for (const Type type : fighter.types)
            if (type != Type::None)
                badges.append({tokenOf(typeTokens(), type).label.translated(), typeColour(type)});
    for (size_t stat = 0; stat < fighter.stages.size(); ++stat)
        if (const int stage = fighter.stage(static_cast<Stat>(stat)); stage != 0)
            badges.append({statTokens()[stat].label.translated() + QString::asprintf(" %+d", stage),
                           stage > 0 ? 0xbfe8bd : 0xffc9c4});
    const std::pair<bool, QString> conditions[] = {
        {fighter.confusionTurns > 0, Ui::tr("Confused")},
        {fighter.substituteHp > 0, Ui::tr("Substitute")},
        {fighter.seeded, Ui::tr("Seeded")},
        {fighter.reflect, displayText(moveLabel("Reflect"))},
        {fighter.lightScreen, displayText(moveLabel("Light Screen"))}};
    for (const auto& [holds, text] : conditions)
        if (holds)
            badges.append({text, 0xe4e0ee});
    return badges;
}

QRectF squareAt(QPointF centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace

struct FieldView::Moment {
    const State& before;
    const State& after;
    const Event* event = nullptr;
    double phase = 1;

    /// The state that plates and sprites show: it changes as the event lands.
    [[nodiscard]] const State& shown() const { return phase < impact ? before : after; }
    [[nodiscard]] bool is(EventKind kind, Side side) const {
        return event && event->kind == kind && event->side == side;
    }
    [[nodiscard]] int hpLost(Side side) const {
        return before.sides[side].active == after.sides[side].active
                   ? before.sides[side].member().hp - after.sides[side].member().hp
                   : 0;
    }
};

FieldView::FieldView(const Replay& replay, const Playback& playback, bool takesChoices)
    : replay_(replay), playback_(playback), takesChoices_(takesChoices) {
    setObjectName("field");
    setMinimumSize(340, 230);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&playback, &Playback::timeChanged, this, [this] {
        setAccessibleName(message());
        update();
    });
}

double FieldView::pace(const Event& event) {
    return event.opensMove ? 1.4 : isAttack(event) ? 0.6 : 0.95;
}

FieldView::Moment FieldView::moment() const {
    const Events& events = replay_.events;
    const int index = std::min(qCeil(playback_.time()), static_cast<int>(events.size())) - 1;
    if (index < 0)
        return {replay_.start, replay_.start};
    return {index == 0 ? replay_.start : events[index - 1].after, events[index].after, &events[index],
            std::min(1.0, playback_.time() - index)};
}

double FieldView::shownHp(Side side) const {
    const Moment now = moment();
    if (now.hpLost(side) == 0)
        return now.shown().sides[side].member().hp;
    return now.after.sides[side].member().hp +
           now.hpLost(side) * (1 - eased(progressBetween(now.phase, impact, 0.95)));
}

QString FieldView::message() const {
    const Moment now = moment();
    if (now.event) {
        const bool isWaiting = takesChoices_ && now.event == &replay_.events.back() &&
                               awaitsReplacement(replay_.state) && resultOf(replay_) == Outcome::Ongoing;
        return narrate(replay_.setup, *now.event).translated() +
               (isWaiting ? ' ' + Ui::tr("Choose who goes in next.") : QString());
    }
    return (takesChoices_ ? Ui::tr("%1 faces %2. Choose a move.") : Ui::tr("%1 faces %2."))
        .arg(activeBuild(replay_.setup, now.after, Player).name,
             activeBuild(replay_.setup, now.after, Rival).name);
}

QRectF FieldView::fieldBox() const {
    return QRectF(rect()).adjusted(0, 0, 0, -fontMetrics().height() * 2.9);
}

QRectF FieldView::creatureBox(Side side) const {
    const QRectF field = fieldBox();
    const double size =
        std::round(std::min(field.height() * 0.6, field.width() * 0.4) * (side == Player ? 1 : 0.85));
    const QPointF feet = side == Player ? QPointF(0.25 * field.width(), 0.95 * field.height())
                                        : QPointF(0.75 * field.width(), 0.57 * field.height());
    return {feet.x() - size / 2, feet.y() - size * 0.95, size, size};
}

void FieldView::paintCreature(QPainter& painter, const Moment& now, Side side) const {
    QRectF box = creatureBox(side);
    const double size = box.width();
    drawSprite(painter, "battle/platform",
               QRectF(box.center().x() - size * 0.6, box.bottom() - size * 0.23, size * 1.2, size * 0.32));
    const SideState& own = now.shown().sides[side];
    // One with no HP stays up until the event that tells of its faint.
    const auto hasFallen = [&] {
        for (const Event* event = now.event;
             event && event >= replay_.events.data() && event->after.sides[side].member().hp == 0; --event)
            if (event->kind == EventKind::Faint && event->side == side)
                return event != now.event;
        return now.is(EventKind::Switch, side) && own.member().hp == 0;
    };
    if (hasFallen())
        return;

    const double towardsFoe = side == Player ? 1 : -1;
    double opacity = own.fighter.hidden ? 0.25 : 1;
    QColor wash = own.member().status == Status::Freeze ? QColor(170, 230, 255, 150) : QColor();
    if (now.is(EventKind::Faint, side)) {
        box.translate(0, eased(now.phase) * size * 0.3);
        opacity = 1 - eased(now.phase);
    } else if (now.is(EventKind::Switch, side)) {
        opacity = now.phase < impact ? 1 - now.phase / impact : progressBetween(now.phase, impact, 0.8);
        box.translate(-towardsFoe * (1 - opacity) * size * 0.6, 0);
    } else if (now.is(EventKind::Win, side)) {
        box.translate(0, -std::abs(std::sin(now.phase * 2 * M_PI)) * size * 0.1);
    } else if (now.event && now.event->user == side && (now.event->opensMove || isAttack(*now.event))) {
        box.translate(QPointF(towardsFoe, -towardsFoe * 0.4) * pulse(now.phase / impact) * size * 0.18);
    } else if (now.is(EventKind::Miss, other(side))) {
        box.translate(-towardsFoe * pulse(progressBetween(now.phase, 0.2, 0.75)) * size * 0.3, 0);
    }
    if (const double hurt = progressBetween(now.phase, impact, 0.75);
        now.hpLost(side) > 0 && hurt > 0 && hurt < 1) {
        box.translate(std::sin(hurt * 5 * M_PI) * (1 - hurt) * size *
                          (now.event->kind == EventKind::Critical ? 0.12 : 0.05),
                      0);
        wash = hurt < 0.5 ? QColor(255, 255, 255, 170) : wash;
    }
    painter.setOpacity(opacity);
    drawCreature(painter, own.fighter.species, own.fighter.types[0], box, side == Rival, wash);
    painter.setOpacity(1);
}

void FieldView::paintEffects(QPainter& painter, const Moment& now) const {
    if (!now.event || now.phase >= 1)
        return;
    const Event& event = *now.event;
    const double size = creatureBox(Rival).width();
    const double burst = progressBetween(now.phase, impact, 0.8);
    if (event.move != 0 && (event.opensMove || isAttack(event)) && burst < 1) {
        const Type type = replay_.setup.moves[event.move].type;
        const QString sprite =
            "battle/fx-" +
            QString(tokenOf(typeTokens(), type == Type::None ? Type::Normal : type).id).toLower();
        const QPointF from = creatureBox(event.user).center();
        const QPointF to = creatureBox(isAttack(event) ? other(event.user) : event.side).center();
        const bool lands = event.kind != EventKind::Miss && event.kind != EventKind::NoEffect &&
                           event.kind != EventKind::Fail;
        painter.setOpacity(1 - burst * burst);
        for (int piece = 0; piece < 5; ++piece) {
            const double flight =
                progressBetween(now.phase, 0.05 + piece * 0.04, impact) + (lands ? 0 : burst * 0.3);
            const QPointF scatter = QPointF(std::cos(piece * 1.26), std::sin(piece * 1.26)) * size *
                                    (0.08 + (lands ? eased(burst) * 0.38 : 0));
            if (flight > 0)
                drawSprite(
                    painter, sprite,
                    squareAt(from + (to - from) * flight + scatter - QPointF(0, pulse(flight) * size * 0.15),
                             size * 0.3),
                    {.isMirrored = event.user == Rival});
        }
        painter.setOpacity(1);
    }
    if (now.phase < impact)
        return;
    for (const Side side : bothSides) {
        const QPointF at = creatureBox(side).center() - QPointF(0, size * (0.1 + 0.2 * eased(burst)));
        const int lost = now.hpLost(side);
        if (lost != 0)
            drawOutlined(painter, at, (lost > 0 ? "−" : "+") + QString::number(std::abs(lost)), size * 0.2,
                         lost > 0 ? 0xffe14d : 0xa6f59b);
        const QString word = now.is(EventKind::Critical, other(side)) ? Ui::tr("Critical!")
                             : now.is(EventKind::Miss, other(side))   ? Ui::tr("Miss")
                             : now.is(EventKind::Raise, side)         ? "▲▲"
                             : now.is(EventKind::Lower, side)         ? "▼▼"
                                                                      : "";
        if (!word.isEmpty())
            drawOutlined(painter, at + QPointF(0, size * 0.22), word, size * 0.15, Qt::white);
    }
}

void FieldView::paintPlate(QPainter& painter, const Moment& now, Side side) const {
    const QRectF field = fieldBox();
    const SideState& own = now.shown().sides[side];
    const Build& build = activeBuild(replay_.setup, now.shown(), side);
    const double line = std::clamp(std::min(field.height() / 15, field.width() / 22), 16.0, 26.0);
    QRectF plate(0, 0, std::min(field.width() * 0.48, line * 15), line * 4.1);
    if (side == Player)
        plate.moveBottomRight(field.bottomRight() - QPointF(10, 8));
    else
        plate.moveTopLeft({10, 10});
    fillRounded(painter, plate, 10, QColor(255, 253, 245, 240), QPen(inkColour, 2));

    QRectF row(plate.left() + 10, plate.top() + line * 0.2, plate.width() - 20, line);
    painter.setFont(boldFont(line * 0.62));
    const QString level = Ui::tr("Lv %1").arg(build.level);
    drawFitted(painter, row, level, inkColour, Qt::AlignRight);
    const double levelWidth = painter.fontMetrics().horizontalAdvance(level) + 6;
    painter.setFont(boldFont(line * 0.8));
    drawFitted(painter, row.adjusted(0, 0, -levelWidth, 0), build.name, inkColour);
    drawHealthBar(painter, {row.left(), row.bottom() + line * 0.08, row.width(), line * 0.55},
                  shownHp(side) / build.maxHp);

    row.translate(0, line * 1.65);
    painter.setFont(boldFont(line * 0.62));
    drawFitted(painter, row, QString("%1 / %2").arg(qCeil(shownHp(side))).arg(build.maxHp), inkColour,
               Qt::AlignRight);
    const auto members = static_cast<int>(replay_.setup.teams[side].size());
    for (int member = 0; member < members && members > 1; ++member)
        fillRounded(painter,
                    squareAt({row.left() + line * (0.3 + member * 0.66), row.center().y()}, line * 0.48),
                    line, own.members[member].hp > 0 ? QBrush(QColor(0x58d068)) : QBrush(Qt::NoBrush),
                    QPen(inkColour, 1.2));

    row.translate(0, line);
    painter.setFont(boldFont(line * 0.56));
    double x = row.left();
    for (const auto& [text, colour] : badgesOf(now.shown(), side)) {
        const QRectF badge(x, row.top() + line * 0.05,
                           std::min(painter.fontMetrics().horizontalAdvance(text) + 10.0, row.right() - x),
                           line * 0.9);
        if (badge.width() < line)
            break;
        fillRounded(painter, badge, 5, colour);
        drawFitted(painter, badge, text, textColourOn(colour), Qt::AlignHCenter);
        x = badge.right() + 3;
    }
}

void FieldView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const Moment now = moment();
    const QRectF field = fieldBox();
    fillRounded(painter, rect(), 10, inkColour);
    QPainterPath window;
    window.addRoundedRect(field.adjusted(2, 2, -2, 0), 8, 8);
    painter.setClipPath(window);
    // The backdrop keeps its proportions, and loses its sides or its top and bottom.
    const QSizeF backdrop = QSizeF(16, 9).scaled(field.size(), Qt::KeepAspectRatioByExpanding);
    drawSprite(
        painter, "battle/field",
        QRectF(QPointF((field.width() - backdrop.width()) / 2, (field.height() - backdrop.height()) * 0.38),
               backdrop));
    for (const Side side : {Rival, Player})
        paintCreature(painter, now, side);
    paintEffects(painter, now);
    painter.setClipping(false);
    for (const Side side : bothSides)
        paintPlate(painter, now, side);

    if (now.event && (now.event->kind == EventKind::Win || now.event->kind == EventKind::Tie)) {
        const QString text = now.event->kind == EventKind::Tie ? Ui::tr("A tie")
                             : now.event->side == Player       ? Ui::tr("You win!")
                                                               : Ui::tr("You lose");
        painter.setOpacity(progressBetween(now.phase, 0, 0.4));
        drawOutlined(painter, creatureBox(now.event->side == Player ? Rival : Player).center(), text,
                     std::min(field.width() / 13, 60.0), 0xffe14d);
        painter.setOpacity(1);
    }
    painter.setFont(boldFont(fontMetrics().height() * 0.9));
    painter.setPen(Qt::white);
    painter.drawText(QRectF(14, field.bottom(), width() - 28, height() - field.bottom()),
                     Qt::AlignVCenter | Qt::TextWordWrap, message());
}

} // namespace playbench::battle
