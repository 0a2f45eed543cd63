#include "ui/lawn/stage/lawn_art.h"

#include "core/lawn/rules/rules.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

#include <QPainter>

namespace playbench::lawn {
namespace {

QString plantSprite(const QString& species, const PlantStats& stats) {
    if (species.startsWith("peaShooter("))
        return "lawn/peaShooter" + QString::number(std::clamp(stats.shots, 1, 3));
    if (species.startsWith("wallNut("))
        return "lawn/wallNut";
    if (builtInCatalogue().plants.contains(species))
        return "lawn/" + species;
    return stats.medium == Medium::Water ? "lawn/customWater" : "lawn/customLand";
}

void drawShadow(QPainter& painter, const QRectF& tile) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(inkColour, 0.18));
    painter.drawEllipse(QPointF(tile.center().x(), tile.top() + tile.height() * 0.9), tile.width() * 0.28,
                        tile.height() * 0.06);
}

/// The user's own plants and zombies share a drawing, so each name gets a tint of its own.
QColor tintFor(const QString& name) {
    return QColor::fromHsv(qChecksum(name.toUtf8()) % 360, 255, 255, 56);
}

} // namespace

void drawPlant(QPainter& painter, const Catalogue& catalogue, const Plant& plant, const QRectF& tile,
               QColor wash) {
    const PlantStats stats = statsOf(catalogue, plant);
    const double unit = tile.width() / 100;
    QRectF box = tile.adjusted(4 * unit, 5 * unit, -4 * unit, -3 * unit);
    if (plant.carrier != Carrier::None) {
        const bool isPot = plant.carrier == Carrier::FlowerPot;
        drawSprite(painter, isPot ? "lawn/flowerPot" : "lawn/lilyPad", tile);
        box = QRectF(tile.topLeft() + QPointF(10, isPot ? -1.5 : 7) * unit, tile.size() * 0.8);
    } else if (stats.medium == Medium::Land) {
        drawShadow(painter, tile);
    }
    const QString sprite = plantSprite(plant.species, stats);
    if (!wash.isValid() && sprite.startsWith("lawn/custom"))
        wash = tintFor(plant.species);
    // Wall nuts differ only in size.
    if (sprite == "lawn/wallNut" && stats.toughness < 20)
        box.adjust(box.width() * 0.1, box.height() * 0.19, -box.width() * 0.1, -box.height() * 0.01);
    drawSprite(painter, sprite, box, {.wash = wash});
}

void drawZombie(QPainter& painter, const QString& zombie, const QRectF& tile, Pose pose, QColor wash) {
    const bool isBuiltIn = builtInCatalogue().zombies.contains(zombie);
    const double height = tile.height() * (zombie == "gargantuar" ? 1.03 : 0.94);
    const QRectF box(tile.center().x() - height / 2.4, tile.bottom() - height - tile.height() * 0.02,
                     height / 1.2, height);
    drawShadow(painter, tile.translated(0, tile.height() * 0.04));
    const char* suffix = pose == Pose::Step ? "-step" : pose == Pose::Bite ? "-bite" : "";
    drawSprite(painter, "lawn/" + (isBuiltIn ? zombie : "customZombie") + suffix, box,
               {.wash = wash.isValid() || isBuiltIn ? wash : tintFor(zombie)});
}

void drawPiece(QPainter& painter, const Catalogue& catalogue, const Piece& piece, const QRectF& tile) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (piece.isZombie)
        drawZombie(painter, piece.name, tile);
    else
        drawPlant(painter, catalogue, {piece.name}, tile);
}

QPixmap piecePixmap(const Catalogue& catalogue, const Piece& piece, int side, qreal pixelRatio) {
    QPixmap pixmap(QSize(side, side) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    drawPiece(painter, catalogue, piece, QRectF(side * 0.06, side * 0.12, side * 0.88, side * 0.88));
    return pixmap;
}

QString shotSprite(const Catalogue& catalogue, const Plant& plant) {
    const PlantStats stats = statsOf(catalogue, plant);
    if (stats.medium == Medium::Water)
        return "lawn/shot-bubble";
    return stats.hitsAir                   ? "lawn/shot-spike"
           : plant.species == "puffShroom" ? "lawn/shot-spore"
                                           : "lawn/shot-pea";
}

QString describePlant(const Catalogue& catalogue, const Plant& plant) {
    const PlantStats stats = statsOf(catalogue, plant);
    QStringList lines{Message::tr("%1: %2, costs %3 sun")
                          .with(plant.name(), tokenOf(mediumTokens(), mediumOf(catalogue, plant)), stats.cost)
                          .translated(),
                      Message::tr("Shots %1, toughness %2, sun %3, damage %4, period %5")
                          .with(stats.shots, stats.toughness, stats.sun, stats.damage, stats.period)
                          .translated(),
                      explainSpecialty(stats).translated(), explainPower(stats).translated()};
    if (stats.hitsAir)
        lines << Ui::tr("It can attack zombies in the air.");
    return lines.join('\n');
}

QString describeZombie(const Catalogue& catalogue, const QString& zombie) {
    const ZombieStats stats = catalogue.zombies[zombie];
    return Message::tr("%1: %2\nBites %3 a round, defence %4")
        .with(zombie, tokenOf(mediumTokens(), stats.medium), stats.bites, stats.defence)
        .translated();
}

} // namespace playbench::lawn
