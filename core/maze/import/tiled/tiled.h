#pragma once

#include "core/maze/import/formats.h"

#include <QJsonObject>
#include <QRect>

/// Tiled's maps, tilesets and templates. All are read in the shape of its JSON, into which XML is first
/// turned.
namespace playbench::maze::tiled {

/// Reads XML or JSON.
Result<QJsonObject> parse(const TextFile& file, const Cancelled& cancelled);
Result<Level> readMap(const TextFile& file, const ImportOptions& options);

/// XML has every number as text.
double numberOf(const QJsonValue& value);
int integerOf(const QJsonValue& value, int most = 1'000'000);
/// A tile's number, without its flips.
quint32 gidOf(const QJsonValue& value);
bool isShown(const QJsonObject& thing);
std::optional<int> propertyOf(const QJsonObject& thing, const QString& name);
/// The cell that a type or a layer's name stands for: one of h, m, 0, 1 and s, 'b' for a bomb, or null.
QChar cellNamed(const QString& name);
/// The same for a tile's or an object's type.
QChar cellOf(const QJsonObject& thing);

/// The tilesets and templates that a map names. Each is read once.
class LinkedFiles {
public:
    explicit LinkedFiles(Cancelled cancelled) : cancelled_(std::move(cancelled)) {}

    /// The absolute path of `link`, as written in the file at `from`. Empty if that is no file.
    static QString resolve(const QString& from, const QString& link);
    /// Empty if it cannot be read.
    QJsonObject at(const QString& path);

private:
    Cancelled cancelled_;
    QHash<QString, QJsonObject> read_;
};

/// The tilesets of a map or a template, whose path is `from`.
class Tilesets {
public:
    Tilesets(const QJsonObject& owner, const QString& from, LinkedFiles& files);

    QStringList missing; ///< The external ones that could not be read.

    [[nodiscard]] quint32 firstOf(quint32 gid) const;
    [[nodiscard]] QJsonObject setOf(quint32 gid) const { return sets_.value(firstOf(gid)); }
    /// Empty for a tile with no type or properties.
    [[nodiscard]] QJsonObject tileOf(quint32 gid) const { return tiles_.value(gid); }
    /// The tile's id as Tiled shows it. Those of a tileset other than `main` have its name before them.
    [[nodiscard]] QString symbolOf(quint32 gid, quint32 main) const;

private:
    QMap<quint32, QJsonObject> sets_;
    QHash<quint32, QJsonObject> tiles_;
};

/// Turns the pixels on screen into cells.
struct Projection {
    explicit Projection(const QJsonObject& map);
    [[nodiscard]] QPointF cellsOf(QPointF pixels) const;

    QSizeF tile;
    bool isIsometric;
};

/// A layer, with what its groups do to it.
struct Layer {
    QJsonObject json;
    QString name;
    bool isShown = true;
    QPointF offset; ///< In pixels.
};
/// From the bottom up. `type` is "tilelayer" or "objectgroup".
QList<Layer> layersOf(const QJsonObject& map, const QString& type);

/// One layer's tiles, row by row. An infinite map has them in chunks, and is cut down to what is drawn.
struct Tiles {
    QRect area;
    std::vector<quint32> gids;
    QRect drawn;

    [[nodiscard]] size_t indexOf(int x, int y) const {
        return (static_cast<size_t>(y - area.y()) * area.width()) + (x - area.x());
    }
};
Result<Tiles> tilesOf(const QJsonObject& layer, const Cancelled& cancelled);

/// An object, or a bomb that is painted as a tile.
struct Thing {
    QChar cell;
    QRect cells; ///< In the map's own coordinates. Only a wall, a brick or floor covers more than one.
    int delay = 0;
    std::optional<int> range;
};
/// The objects that are in sight. The notes name those that are left out.
Result<QList<Thing>> objectsOf(const TextFile& file, const QJsonObject& map, const Tilesets& tilesets,
                               LinkedFiles& files, const ImportOptions& options);

} // namespace playbench::maze::tiled
