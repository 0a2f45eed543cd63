#include "core/maze/import/tiled/tiled.h"

#include "core/common/names.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>

namespace playbench::maze::tiled {

double numberOf(const QJsonValue& value) {
    const double number = value.isString() ? value.toString().toDouble() : value.toDouble();
    return std::isfinite(number) ? number : 0;
}

int integerOf(const QJsonValue& value, int most) {
    return static_cast<int>(std::clamp<double>(numberOf(value), -most, most));
}

quint32 gidOf(const QJsonValue& value) {
    return static_cast<quint32>(std::clamp<double>(numberOf(value), 0, std::numeric_limits<quint32>::max())) &
           tileBits;
}

bool isShown(const QJsonObject& thing) {
    const bool isClear = thing.contains("opacity") && numberOf(thing["opacity"]) == 0;
    return thing["visible"] != false && thing["visible"] != "0" && !isClear;
}

std::optional<int> propertyOf(const QJsonObject& thing, const QString& name) {
    // Before Tiled 1.2, JSON had them by name.
    QJsonValue value = thing["properties"][name];
    for (const QJsonValue property : thing["properties"].toArray())
        if (property["name"] == name)
            value = property["value"];
    return value.isUndefined() ? std::nullopt : std::optional(integerOf(value, 10 * maxDelay));
}

QChar cellNamed(const QString& name) {
    // "Blocks" is not here: they break in some games, and not in others.
    static const std::vector<std::pair<QChar, QStringList>> words{
        {'h',
         {"concrete", "wall", "collision", "solid", "unbreakable", "indestructible", "hardblock", "hardwall",
          "muro", "pared", "parede"}},
        {'m', {"brick", "breakable", "destructible", "softblock", "softwall", "ladrillo"}},
        {'0', {"floor", "ground", "background", "suelo", "fondo"}},
        {'1', {"bomberman", "start", "player", "spawn", "jugador"}},
        {'s', {"exit", "goal", "salida"}},
        {'b', {"bomb", "bomba"}}};
    static const QRegularExpression ending(R"(s?(?:layer)?\d*\z)");
    const QString word = foldName(name.left(40)).remove(ending);
    for (const auto& [cell, names] : words)
        if (names.contains(word))
            return cell;
    return {};
}

QChar cellOf(const QJsonObject& thing) {
    // Tiled 1.9 alone calls it the class.
    return thing.isEmpty() ? QChar() : cellNamed(thing["type"].toString(thing["class"].toString()));
}

Projection::Projection(const QJsonObject& map)
    : tile(std::max(1, integerOf(map["tilewidth"])), std::max(1, integerOf(map["tileheight"]))),
      isIsometric(map["orientation"] == "isometric") {}

QPointF Projection::cellsOf(QPointF pixels) const {
    const double across = pixels.x() / tile.width();
    const double down = pixels.y() / tile.height();
    return isIsometric ? QPointF(down + across, down - across) : QPointF(across, down);
}

} // namespace playbench::maze::tiled
