#include "ui/battle/stage/creature_art.h"

#include "core/files/data_file.h"
#include "ui/common/look/sprites.h"

#include <QPainter>

namespace playbench::battle {
namespace {

const DataRow& recipeFor(int species) {
    static const std::vector<DataRow> recipes = readDataFile("creatures");
    return recipes[species - 1];
}

const DataRow& bodyNamed(const QString& name) {
    static const std::vector<DataRow> bodies = readDataFile("creature-bodies");
    return *std::ranges::find(bodies, name, [](const DataRow& row) { return row["body"]; });
}

} // namespace

QColor typeColour(Type type) {
    static const QRgb colours[] = {0xc9c3ae, 0xb3402f, 0xb4b7f5, 0x8f449b, 0xe0c070, 0xc2ab5e,
                                   0xb5c93e, 0x62529a, 0xf79a4d, 0x3a72d4, 0x7fcf62, 0xf7d345,
                                   0xf78cb0, 0x9fe0e0, 0x6546d6, 0xb8b4c0};
    return colours[static_cast<int>(type)];
}

void drawCreature(QPainter& painter, int species, Type type, const QRectF& box, bool isMirrored,
                  QColor wash) {
    if (species == 0)
        return drawSprite(painter, "battle/critter", box,
                          {.livery = typeColour(type), .wash = wash, .isMirrored = isMirrored});

    const DataRow& recipe = recipeFor(species);
    const SpriteStyle style{QColor(recipe["colour"]), QColor(recipe["accent"]), wash, isMirrored};
    // The drawings are 200 units square, and stand on y = 190.
    const double unit = box.width() / 200 * recipe["size"].toDouble() / 105;
    const auto place = [&](double x, double y, double side) {
        return QRectF(box.center().x() + (isMirrored ? 100 - x - side : x - 100) * unit,
                      box.top() + box.height() * 0.95 + (y - 190) * unit, side * unit, side * unit);
    };
    for (const QString part : {"back", "head"}) {
        if (recipe[part].isEmpty())
            continue;
        const DataRow& body = bodyNamed(recipe["body"]);
        const double side = body[part + "_size"].toDouble();
        drawSprite(
            painter, "battle/feature-" + recipe[part],
            place(body[part + "_x"].toDouble() - side / 2, body[part + "_y"].toDouble() - side * 0.9, side),
            style);
    }
    const bool isOwnDrawing = recipe["colour"].isEmpty();
    drawSprite(painter, (isOwnDrawing ? "battle/" : "battle/body-") + recipe["body"], place(0, 0, 200),
               style);
}

QIcon creatureIcon(int species, Type type) {
    QPixmap pixmap(72, 72);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    drawCreature(painter, species, type, QRectF(3, 6, 66, 66));
    painter.end();
    return pixmap;
}

} // namespace playbench::battle
