#include "ui/maze/panels/board_key.h"

#include "ui/common/look/ui_text.h"
#include "ui/maze/stage/board_badges.h"
#include "ui/maze/stage/cell_look.h"

#include <QBuffer>

namespace playbench::maze {
namespace {

/// Twice what is shown, for dense screens.
constexpr int side = 32;
constexpr int across = 0b1010;

QString entry(const QImage& swatch, const QString& text) {
    QBuffer png;
    swatch.save(&png, "PNG");
    return QString("<img src='data:image/png;base64,%1' width=%2 height=%3 align=top>&nbsp;%4")
        .arg(QString::fromLatin1(png.data().toBase64()), QString::number(swatch.width() / 2),
             QString::number(side / 2), text.toHtmlEscaped());
}

QImage onFloor(void (*paint)(QPainter&, const QRectF&, bool), bool variant) {
    QImage image = paintLook({}, side, View::Nothing);
    QPainter painter(&image);
    paint(painter, image.rect(), variant);
    return image;
}

QImage badge(BadgeKind kind, const QString& text) {
    return badgePixmap(kind, text, side).toImage();
}

QStringList entriesFor(const Overlay& overlay) {
    QStringList entries;
    const auto add = [&](bool isShown, const CellLook& look, const QString& text) {
        if (isShown)
            entries << entry(paintLook(look, side, overlay.view), text);
    };
    const bool isPlan = overlay.view == View::Plan;
    if (overlay.view == View::Searches) {
        add(true, {.shade = Overlay::frontierShade + 4}, Ui::tr("Frontier"));
        add(true, {.shade = Overlay::visitedShade + 4}, Ui::tr("Visited"));
        add(true, {.shade = Overlay::visitedShade + 1}, Ui::tr("Came from"));
        add(true, {.marks = across}, Ui::tr("Route found"));
        entries << entry(badge(BadgeKind::Shelter, "1"), Ui::tr("Next in line"))
                << entry(badge(BadgeKind::Shelter, "3+4"), Ui::tr("Steps + estimate"));
        return entries;
    }
    add(!overlay.line.empty(), {.marks = across},
        isPlan                  ? Ui::tr("Plan")
        : overlay.drops.empty() ? Ui::tr("Free route")
                                : Ui::tr("Bomb route"));
    if (!overlay.drops.empty())
        entries << entry(badge(isPlan ? BadgeKind::PlanDrop : BadgeKind::RouteDrop, "1"),
                         Ui::tr("His bombs"));
    if (!overlay.shelters.empty())
        entries << entry(badge(BadgeKind::Shelter, "1"), Ui::tr("Where he hides"));
    if (!overlay.waits.empty())
        entries << entry(badge(BadgeKind::Wait, "+2"), Ui::tr("Ticks he waits"));
    if (overlay.death)
        entries << entry(onFloor(paintDeath, false), Ui::tr("Kills him"));
    const bool isHeat = overlay.view == View::Distances && !overlay.shades.empty();
    add(isHeat, {.shade = 1}, Ui::tr("Near"));
    add(isHeat, {.shade = Overlay::heatShades},
        Message::tr("%n step(s)", nullptr, overlay.farthest).translated());
    add(!isHeat && !overlay.shades.empty(), {.shade = Overlay::reachableShade}, Ui::tr("Open to him"));
    add(!overlay.unbreakable.empty(), {.tile = Tile::Brick, .marks = Overlay::Unbreakable},
        Ui::tr("Unsafe to bomb"));
    add(overlay.hasBlasts, {.marks = Overlay::Blasted}, Ui::tr("Blast"));
    return entries;
}

} // namespace

QString keyTo(const Scene& scene) {
    QStringList entries = scene.overlay && !scene.isInPlay ? entriesFor(*scene.overlay) : QStringList();
    if (scene.isInPlay)
        entries << entry(badge(BadgeKind::Countdown, "3"), Ui::tr("Ticks to its blast"))
                << entry(onFloor(paintThreat, true), Ui::tr("Burns next tick"))
                << entry(onFloor(paintThreat, false), Ui::tr("Burns soon"));
    else if (!scene.bombs.isEmpty())
        entries << entry(badge(BadgeKind::Countdown, "3"), Ui::tr("Tick it goes off"));
    if (std::ranges::any_of(scene.asSet, [](const Bomb& bomb) { return bomb.range.has_value(); }))
        entries << entry(badge(BadgeKind::Shelter, "↔4"), Ui::tr("Own range"));
    return entries.join("<br>");
}

} // namespace playbench::maze
