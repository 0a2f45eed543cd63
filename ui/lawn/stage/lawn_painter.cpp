#include "ui/lawn/stage/lawn_painter.h"

#include "core/lawn/exercise/sheets.h"
#include "core/lawn/rules/rules.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/lawn/stage/lawn_animation.h"
#include "ui/lawn/stage/plain_names.h"

#include <QtMath>

namespace playbench::lawn {
namespace {

const QColor hitWash(255, 255, 255, 150);

QString outcomeSprite(Outcome outcome) {
    return outcome == Outcome::Defended ? "lawn/shield"
           : outcome == Outcome::Eaten  ? "lawn/brain"
                                        : "lawn/hourglass";
}

QRectF scaledAboutCentre(const QRectF& box, double scale) {
    return {box.center() - QPointF(box.width(), box.height()) * scale / 2, box.size() * scale};
}

struct LanePainter {
    QPainter& painter;
    const QRect& exposed;
    const Scenario& scenario;
    const LawnLayout& layout;
    const LawnMarks& marks;
    const Attack& attack;
    int index;
    double time;
    const Lane& lane = scenario.lanes[index];
    const LaneFrame frame = frameAt(lane, attack, layout, time);

    void paint() const {
        paintGround();
        paintSpotMarks();
        paintPlants();
        paintZombies();
        if (frame.duel)
            paintFight(*frame.duel);
        paintEnding();
        paintHeld();
        if (layout.caption > 0)
            drawFitted(painter, QRect(0, layout.laneRect(index).top(), layout.width, layout.caption),
                       lane.name, theme().text);
        else
            paintBadge();
    }

    void paintBadge() const {
        const QRectF margin(exposed.left(), layout.laneRect(index).top(), layout.badge, layout.tile);
        painter.fillRect(margin, theme().window);
        const double line = painter.fontMetrics().height();
        const QRectF box(margin.left() + 1, margin.center().y() - line - 3, margin.width() - 6,
                         (2 * line) + 6);
        const bool isCurrent = marks.currentLane == index && layout.lanes > 1;
        fillRounded(painter, box, 7, theme().surface, QPen(isCurrent ? theme().accent : theme().line));
        const QRectF top(box.left() + 5, box.top() + 3, box.width() - 8, line);
        const QRectF bottom = top.translated(0, line);
        drawFitted(painter, top,
                   marks.showsVerdicts && lane.name.isEmpty() ? Ui::tr("Lane %1").arg(index + 1)
                                                              : laneName(scenario, index),
                   theme().text);
        if (!marks.showsVerdicts)
            return drawFitted(painter, bottom, tokenOf(terrainTokens(), lane.terrain).label.translated(),
                              theme().quietText);
        drawSprite(painter, "lawn/sun",
                   QRectF(bottom.left() - 1, bottom.top() + (line * 0.1), line * 0.8, line * 0.8));
        drawFitted(painter, bottom.adjusted(line * 0.85, 0, 0, 0),
                   displayText(costOf(scenario.catalogue, lane.line())), theme().quietText);
        if (!lane.horde.isEmpty() && (!marks.hidesOutcomes || frame.ending >= 1))
            drawSprite(painter, outcomeSprite(attack.outcome),
                       QRectF(bottom.right() - line, bottom.top(), line, line));
    }

    void paintGround() const {
        const QString ground = QString("lawn/") + tokenOf(terrainTokens(), lane.terrain).id;
        const int first = std::max(0, (exposed.left() - layout.house) / layout.tile);
        for (int column = first; layout.square(index, column).left() <= exposed.right(); ++column)
            drawSprite(painter,
                       column >= layout.columns ? "lawn/street"
                                                : ground + ((column + index) % 2 == 0 ? "-a" : "-b"),
                       layout.square(index, column));
        drawSprite(painter, index == layout.lanes / 2 ? "lawn/house-door" : "lawn/house",
                   layout.square(index, -1));
    }

    void outline(Spot spot, const QColor& colour, double fill) const {
        const double inset = spot.isInHorde ? layout.tile * (1 - layout.hordeGap) / 2 - 2 : 2;
        fillRounded(painter, layout.rectOf(spot).adjusted(inset, 2, -inset, -2), layout.tile / 8.0,
                    withAlpha(colour, fill), QPen(colour, 2.5));
    }

    void paintSpotMarks() const {
        if (time > 0)
            return;
        for (const Spot spot : marks.lit)
            if (spot.lane == index)
                outline(spot, QColor(0xffe14d), marks.isPicture ? 0.25 : 0.6);
        if (marks.cursor && marks.cursor->lane == index)
            outline(*marks.cursor, Qt::white, 0.22);
        if (!lane.horde.isEmpty() || !marks.showsVerdicts || marks.isPicture || scenario.puzzle)
            return;
        const QRectF hint = street().adjusted(5, 5, -5, -5);
        fillRounded(painter, hint, 7, withAlpha(inkColour, 0.55));
        painter.save();
        painter.setFont(boldFont(std::min(layout.tile * 0.26, painter.fontMetrics().height() * 0.8)));
        painter.setPen(Qt::white);
        painter.drawText(hint, Qt::AlignCenter | Qt::TextWordWrap, Ui::tr("Drag zombies here"));
        painter.restore();
    }

    /// The part that every layout has.
    [[nodiscard]] QRectF street() const {
        return layout.square(index, layout.columns).adjusted(0, 0, layout.tile, 0);
    }

    /// Runs `draw` with the painter tipped about the foot of `box`, and fading, as `fall` goes from 0 to 1.
    template <class Draw>
    void toppling(const QRectF& box, double fall, double degrees, Spot spot, Draw draw) const {
        painter.save();
        const QPointF foot(box.center().x(), box.bottom() - box.height() * 0.08);
        if (fall > 0)
            painter.setTransform(QTransform()
                                     .translate(foot.x(), foot.y())
                                     .rotate(degrees * eased(fall))
                                     .translate(-foot.x(), -foot.y()),
                                 true);
        painter.setOpacity(marks.lifted == spot ? 0.35 : 1 - fall * fall);
        draw();
        painter.restore();
    }

    [[nodiscard]] bool isFlashing() const { return frame.aftermath > 0 && frame.aftermath < 0.35; }

    void paintPlants() const {
        for (int tile = 0; tile <= frame.outermostTile; ++tile) {
            if (!lane.tiles[tile])
                continue;
            const Plant& plant = *lane.tiles[tile];
            const bool isFighting = frame.duel && tile == frame.duel->tile;
            QRectF box = layout.square(index, tile);
            box.translate(isShooting(tile) ? -pulse(frame.shot * 3) * layout.tile * 0.06 : 0,
                          attack.outcome == Outcome::Defended
                              ? -pulse(frame.ending * 1.6 - tile * 0.6 / layout.columns) * layout.tile * 0.16
                              : 0);
            toppling(box, isFighting && frame.toughness == 0 ? frame.aftermath : 0, -80, {index, tile}, [&] {
                drawPlant(painter, scenario.catalogue, plant, box,
                          isFighting && isFlashing() && frame.duel->bites > 0 ? hitWash : QColor());
            });
            if (tile == frame.outermostTile && frame.toughness > 0)
                paintHealth(box, *frame.toughness, statsOf(scenario.catalogue, plant).toughness);
            if (frame.toughness != 0 || tile != frame.outermostTile)
                paintName(box, plant.species);
            if (frame.duel && tile < frame.duel->tile && !scenario.volley &&
                powerOf(statsOf(scenario.catalogue, plant)) > 0)
                drawOutlined(painter, QPointF(box.center().x(), box.bottom() - box.height() * 0.1),
                             Ui::tr("waits"), std::max(9.0, box.width() * 0.18), Qt::white);
            if (marks.showsVerdicts && !suits(scenario.catalogue, plant, lane.terrain))
                drawSprite(painter, "warning", QRectF(box.topLeft() + QPointF(1, 1), box.size() * 0.38));
        }
    }

    [[nodiscard]] QRectF zombieBox(int zombie) const {
        return layout.square(index, frame.hordeOrigin + zombie * layout.hordeGap);
    }

    void paintZombies() const {
        // From the back, so that each overlaps the one behind.
        for (int zombie = static_cast<int>(lane.horde.size()) - 1; zombie >= frame.firstZombie; --zombie) {
            QRectF box = zombieBox(zombie);
            if (box.left() > exposed.right() || box.right() < exposed.left())
                continue;
            const bool isFighting = frame.duel && zombie == frame.firstZombie;
            const double lunge = isFighting && frame.duel->bites > 0 && !frame.isWalking
                                     ? pulse(frame.shot * 0.6 + frame.aftermath * 0.8)
                                     : 0;
            const bool isMidStride = frame.isWalking && qFloor(frame.hordeOrigin * 2.5 + zombie) % 2 != 0;
            box.translate(-lunge * layout.tile * 0.2, 0);
            toppling(box, isFighting && frame.defence == 0 ? frame.aftermath : 0, 85, {index, zombie, true},
                     [&] {
                         drawZombie(painter, lane.horde[zombie], box,
                                    lunge > 0.4   ? Pose::Bite
                                    : isMidStride ? Pose::Step
                                                  : Pose::Stand,
                                    isFighting && isFlashing() && frame.duel->power > 0 ? hitWash : QColor());
                     });
            // One that has walked up to a plant would write over that plant's name.
            const bool hasAdvanced = zombieBox(zombie).left() < street().left() - 1;
            if (layout.hordeGap > 0.9 && !hasAdvanced && (frame.defence != 0 || zombie != frame.firstZombie))
                paintName(zombieBox(zombie), lane.horde[zombie]);
            if (zombie == frame.firstZombie && frame.defence > 0)
                paintHealth(zombieBox(zombie), *frame.defence,
                            scenario.catalogue.zombies[lane.horde[zombie]].defence);
        }
    }

    void paintName(const QRectF& box, const QString& identifier) const {
        const QString name = marks.usesPlainNames ? plainNames(identifier) : identifier;
        constexpr double leastPixels = 8;
        const double pixels =
            std::min(box.width() * 0.13,
                     box.width() * 0.92 * 100 / QFontMetricsF(boldFont(100)).horizontalAdvance(name));
        if (marks.isPicture && pixels >= leastPixels)
            drawOutlined(painter, QPointF(box.center().x(), box.top() + pixels * 0.8), name, pixels,
                         Qt::white);
    }

    void paintHealth(const QRectF& box, int left, int full) const {
        const double side = box.width();
        const QRectF bar(box.left() + side * 0.15, box.bottom() - side * 0.14, side * 0.7, side * 0.12);
        drawHealthBar(painter, bar, static_cast<double>(left) / full);
        drawOutlined(painter, QPointF(bar.center().x(), bar.top() - side * 0.04), QString::number(left),
                     std::max(11.0, side * 0.19), Qt::white);
    }

    [[nodiscard]] bool isShooting(int tile) const {
        return frame.duel && lane.tiles[tile] && (scenario.volley || tile == frame.duel->tile) &&
               powerAgainst(scenario, *lane.tiles[tile],
                            scenario.catalogue.zombies[lane.horde[frame.firstZombie]].medium) > 0;
    }

    void paintFight(const Duel& duel) const {
        const QPointF target = zombieBox(duel.zombie).center();
        const double side = layout.tile;
        for (int tile = 0; tile <= duel.tile && frame.shot > 0 && frame.shot < 1; ++tile) {
            if (!isShooting(tile))
                continue;
            const QPointF muzzle = layout.square(index, tile).center() + QPointF(side * 0.3, side * 0.08);
            const int shots = std::min(3, statsOf(scenario.catalogue, *lane.tiles[tile]).shots);
            for (int shot = 0; shot < shots; ++shot) {
                const QPointF at = muzzle + (target - muzzle) * progressBetween(frame.shot, shot * 0.2, 1);
                drawSprite(painter, shotSprite(scenario.catalogue, *lane.tiles[tile]),
                           QRectF(at + QPointF(-0.16, (shot - (shots - 1) / 2.0) * 0.16 - 0.16) * side,
                                  QSizeF(side, side) * 0.32));
            }
        }
        if (frame.aftermath == 0)
            return;
        if (isFlashing() && duel.power > 0)
            drawSprite(painter, "lawn/splat", scaledAboutCentre(zombieBox(duel.zombie), 0.5));
        const QPointF rise(0, -side * (0.12 + 0.24 * eased(frame.aftermath)));
        const double size = std::max(13.0, side * 0.27);
        if (duel.power > 0)
            drawOutlined(painter, target + rise + QPointF(side * 0.2, 0), "−" + QString::number(duel.power),
                         size, QColor(0xffe14d));
        if (duel.bites > 0)
            drawOutlined(painter, layout.square(index, duel.tile - 0.15).center() + rise,
                         "−" + QString::number(duel.bites), size, QColor(0xff8a80));
    }

    void paintEnding() const {
        const double shown = eased(progressBetween(frame.ending, 0.6, 1));
        if (shown == 0 || lane.horde.isEmpty())
            return;
        const QString text = attack.outcome == Outcome::Defended ? Ui::tr("Defended!")
                             : attack.outcome == Outcome::Eaten  ? Ui::tr("Brains eaten!")
                                                                 : Ui::tr("Stalemate");
        const QRectF box = street();
        const double size = std::min(layout.tile * 0.24,
                                     box.width() * 92 / QFontMetricsF(boldFont(100)).horizontalAdvance(text));
        painter.setOpacity(shown);
        drawSprite(painter, outcomeSprite(attack.outcome),
                   scaledAboutCentre(layout.square(index, layout.columns + 0.5), 0.55)
                       .translated(0, -layout.tile * 0.14));
        drawOutlined(painter, box.center() + QPointF(0, layout.tile * 0.3), text, size,
                     attack.outcome == Outcome::Defended ? QColor(0xa6f59b) : QColor(0xffd9d4));
        painter.setOpacity(1);
    }

    void paintHeld() const {
        if (!marks.held || !marks.target || marks.target->lane != index)
            return;
        const QRectF box = layout.rectOf(*marks.target);
        const Plant plant = plantFor(scenario.catalogue, marks.held->name, lane.terrain);
        const bool fits = marks.held->isZombie || suits(scenario.catalogue, plant, lane.terrain);
        outline(*marks.target, fits ? QColor(0x0f9d3f) : QColor(0xe02b20), 0.45);
        painter.setOpacity(0.6);
        if (marks.held->isZombie)
            drawZombie(painter, marks.held->name, box);
        else
            drawPlant(painter, scenario.catalogue, plant, box);
        painter.setOpacity(1);
        if (!fits)
            drawSprite(painter, "warning", QRectF(box.topLeft() + QPointF(1, 1), box.size() * 0.38));
    }
};

} // namespace

void paintLawn(QPainter& painter, const QRect& exposed, const Scenario& scenario,
               const std::vector<Attack>& attacks, const LawnLayout& layout, double time,
               const LawnMarks& marks) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (layout.lanes > 0)
        painter.setClipRect(QRect(0, 0, layout.width, layout.height()));
    for (int lane = 0; lane < layout.lanes; ++lane)
        if (layout.laneRect(lane).intersects(exposed))
            LanePainter{painter, exposed, scenario, layout, marks, attacks[lane], lane, time}.paint();
    if (layout.lanes == 0)
        drawFitted(painter, exposed, Ui::tr("There are no lanes. Add one to begin."), theme().quietText,
                   Qt::AlignHCenter);
}

} // namespace playbench::lawn
