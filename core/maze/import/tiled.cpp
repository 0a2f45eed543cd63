#include "core/maze/import/formats.h"

#include "core/common/names.h"
#include "core/files/json_reader.h"
#include "core/files/preview.h"
#include "core/files/zip.h"
#include "core/maze/model/matrix.h"
#include "core/maze/model/validation.h"

#include <QJsonArray>
#include <QRect>
#include <QRegularExpression>
#include <QtEndian>

#include <cmath>

namespace playbench::maze {
namespace {

/// The top four bits of a tile's number say how it is flipped or turned.
constexpr quint32 tileBits = 0x0FFF'FFFF;
constexpr int farthest = 1'000'000;

/// TMX has every number as text.
double numberOf(const QJsonValue& value) {
    const double number = value.isString() ? value.toString().toDouble() : value.toDouble();
    return std::isfinite(number) ? number : 0;
}

int integerOf(const QJsonValue& value, int most = farthest) {
    return static_cast<int>(std::clamp<double>(numberOf(value), -most, most));
}

quint32 gidOf(const QJsonValue& value) {
    return static_cast<quint32>(std::clamp<double>(numberOf(value), 0, std::numeric_limits<quint32>::max())) &
           tileBits;
}

/// Tiled 1.9 alone calls it the class.
QString typeOf(const QJsonObject& thing) {
    return thing["type"].toString(thing["class"].toString());
}

std::optional<int> propertyOf(const QJsonObject& thing, const QString& name) {
    for (const QJsonValue property : thing["properties"].toArray())
        if (property["name"] == name)
            return integerOf(property["value"], 10 * maxDelay);
    return std::nullopt;
}

/// The cell that a tile or an object of this type is, 'b' for a bomb, or null.
QChar cellOfType(const QString& type) {
    static const QHash<QString, QChar> cells{
        {"concrete", 'h'}, {"wall", 'h'},  {"brick", 'm'}, {"floor", '0'}, {"bomberman", '1'}, {"start", '1'},
        {"player", '1'},   {"spawn", '1'}, {"exit", 's'},  {"goal", 's'},  {"bomb", 'b'}};
    return cells.value(foldName(type));
}

void collectLayers(const QJsonObject& group, const QString& type, QList<QJsonObject>& found) {
    for (const QJsonValue layer : group["layers"].toArray()) {
        if (layer["type"] == type)
            found << layer.toObject();
        collectLayers(layer.toObject(), type, found);
    }
}

QRect areaOf(const QJsonObject& piece, bool isChunk) {
    return {isChunk ? integerOf(piece["x"]) : 0, isChunk ? integerOf(piece["y"]) : 0,
            std::max(0, integerOf(piece["width"])), std::max(0, integerOf(piece["height"]))};
}

Result<std::vector<quint32>> decode(const QJsonObject& layer, const QJsonValue& data, qsizetype count,
                                    const Cancelled& cancelled) {
    std::vector<quint32> gids;
    const QString compression = layer["compression"].toString();
    if (data.isArray()) {
        for (const QJsonValue gid : data.toArray()) {
            if (isCancelled(cancelled))
                return readingCancelled();
            gids.push_back(gidOf(gid));
        }
    } else if (const QString text = data.toString(); layer["encoding"] != "base64") {
        bool isNumber = true;
        for (const QStringView gid : QStringView(text).trimmed().tokenize(u',', Qt::SkipEmptyParts))
            if (const quint32 number = gid.toUInt(&isNumber);
                isNumber && std::ssize(gids) <= count && !isCancelled(cancelled))
                gids.push_back(number & tileBits);
            else
                break;
    } else if (compression.isEmpty() || compression == "zlib" || compression == "gzip") {
        const QByteArray packed = QByteArray::fromBase64(text.toLatin1());
        const QByteArray bytes =
            compression.isEmpty() ? packed : inflateExactly(packed, count * 4).value_or(QByteArray());
        for (qsizetype at = 0; at + 4 <= bytes.size(); at += 4)
            gids.push_back(qFromLittleEndian<quint32>(bytes.constData() + at) & tileBits);
    } else {
        return error("bad-layer", {},
                     Message::tr("Its compression, %1, is not read here. In Tiled's map properties, set the "
                                 "tile layer format to CSV.")
                         .with(excerpt(compression)));
    }
    if (std::ssize(gids) != count)
        return error("bad-layer", {},
                     Message::tr("Its data is damaged: it should hold %1 tiles.").with(count));
    return gids;
}

/// One layer's tiles, row by row. An infinite map has them in chunks, and is cut down to what is drawn.
struct Tiles {
    QRect area;
    std::vector<quint32> gids;
    QRect drawn;

    [[nodiscard]] size_t indexOf(int x, int y) const {
        return (static_cast<size_t>(y - area.y()) * area.width()) + (x - area.x());
    }
};

Result<Tiles> tilesOf(const QJsonObject& layer, const Cancelled& cancelled) {
    const bool isInfinite = layer.contains("chunks");
    const QJsonArray pieces = isInfinite ? layer["chunks"].toArray() : QJsonArray{layer};
    Tiles tiles;
    qint64 stated = 0;
    for (const QJsonValue piece : pieces) {
        const QRect area = areaOf(piece.toObject(), isInfinite);
        tiles.area |= area;
        stated += qint64{area.width()} * area.height();
    }
    if (std::optional<Problem> mistake = sizeMistake(tiles.area.height(), tiles.area.width()))
        return *mistake;
    tiles.gids.resize(static_cast<size_t>(tiles.area.width()) * tiles.area.height());
    if (stated > std::ssize(tiles.gids))
        return error("bad-layer", {},
                     Message::tr("Its data is damaged: it should hold %1 tiles.").with(tiles.gids.size()));
    for (const QJsonValue piece : pieces) {
        const QRect area = areaOf(piece.toObject(), isInfinite);
        const Result<std::vector<quint32>> gids =
            decode(layer, piece["data"], qsizetype{area.width()} * area.height(), cancelled);
        if (!gids)
            return gids.problems();
        for (int at = 0; at < std::ssize(*gids); ++at) {
            if (isCancelled(cancelled))
                return readingCancelled();
            const QPoint cell = area.topLeft() + QPoint(at % area.width(), at / area.width());
            tiles.gids[tiles.indexOf(cell.x(), cell.y())] = (*gids)[at];
            if (isInfinite && (*gids)[at] != 0)
                tiles.drawn |= QRect(cell, cell);
        }
    }
    tiles.drawn = isInfinite ? tiles.drawn : tiles.area;
    return tiles;
}

class Tilesets {
public:
    explicit Tilesets(const QJsonObject& map) {
        for (const QJsonValue set : map["tilesets"].toArray()) {
            const quint32 first = gidOf(set["firstgid"]);
            names_[first] = set["name"].toString(stemOf(set["source"].toString()));
            for (const QJsonValue tile : set["tiles"].toArray())
                cells_[first + gidOf(tile["id"])] = cellOfType(typeOf(tile.toObject()));
        }
    }

    [[nodiscard]] quint32 firstOf(quint32 gid) const {
        const auto after = names_.upperBound(gid);
        return after == names_.begin() ? 1 : std::prev(after).key();
    }
    /// The tile's id as Tiled shows it. Those of a tileset other than `main` have its name before them.
    [[nodiscard]] QString symbolOf(quint32 gid, quint32 main) const {
        const quint32 first = firstOf(gid);
        return gid == 0
                   ? emptySymbol
                   : (first == main ? QString() : names_.value(first) + '/') + QString::number(gid - first);
    }
    [[nodiscard]] QChar cellOf(quint32 gid) const { return cells_.value(gid); }

private:
    QMap<quint32, QString> names_;
    QHash<quint32, QChar> cells_;
};

Result<Scenario> boardOf(const TextFile& file, const Tiles& tiles, const Tilesets& tilesets,
                         const ImportOptions& options) {
    const quint32 main = tilesets.firstOf(
        std::ranges::min(tiles.gids, {}, [](quint32 gid) { return gid == 0 ? tileBits : gid; }));
    RawBoard board;
    TileMap meanings{{emptySymbol, '0'}};
    QHash<quint32, QChar> codes;
    for (int y = tiles.drawn.top(); y <= tiles.drawn.bottom(); ++y) {
        if (isCancelled(options.cancelled))
            return readingCancelled();
        QString& row = board.rows.emplace_back().codes;
        for (int x = tiles.drawn.left(); x <= tiles.drawn.right(); ++x) {
            const quint32 gid = tiles.gids[tiles.indexOf(x, y)];
            QChar& code = codes[gid];
            if (code.isNull()) {
                code = board.codeOf(tilesets.symbolOf(gid, main));
                if (const QChar cell = tilesets.cellOf(gid); !cell.isNull())
                    meanings[board.symbolOf(code)] = cell == 'b' ? '0' : cell;
            }
            row += code;
        }
    }
    return buildBoard(file, board, meanings, options);
}

void place(Level& level, QChar cell, Position position, int delay, const Message& where, Problems& problems) {
    Scenario& scenario = level.scenario;
    if (std::optional<Problem> mistake =
            (cell == 'b' ? bombMistake : markerMistake)(scenario.grid, position)) {
        mistake->where = where;
        problems.push_back(*mistake);
    } else if (cell == 'b') {
        level.statesBombs = true;
        scenario.bombs << Bomb{position, delay};
    } else {
        (cell == '1' ? scenario.start : scenario.exit) = position;
    }
}

/// Bombs, Bomberman and the exit may be objects, and a bomb may be painted as a tile.
void readThings(Level& level, const QJsonObject& map, const Tiles& tiles, const Tilesets& tilesets,
                const Message& where, Problems& problems, const Cancelled& cancelled) {
    QList<QJsonObject> groups;
    collectLayers(map, "objectgroup", groups);
    int others = 0;
    for (const QJsonObject& group : std::as_const(groups)) {
        level.statesBombs |= group["name"] == "bombs";
        for (const QJsonValue value : group["objects"].toArray()) {
            if (isCancelled(cancelled))
                return;
            const QJsonObject object = value.toObject();
            const quint32 gid = gidOf(object["gid"]);
            QChar cell = cellOfType(typeOf(object).isEmpty() ? object["name"].toString() : typeOf(object));
            cell = cell.isNull() ? tilesets.cellOf(gid) : cell;
            // A tile object hangs from its bottom left corner, and a shape from its top left.
            const auto indexOf = [&](double pixel, const char* side) {
                return integerOf(std::floor(pixel / std::max(1, integerOf(map[side]))));
            };
            const Position position{
                indexOf(numberOf(object["y"]) + (numberOf(object["height"]) * (gid > 0 ? -0.5 : 0.5)),
                        "tileheight") -
                    tiles.drawn.y(),
                indexOf(numberOf(object["x"]) + (numberOf(object["width"]) / 2), "tilewidth") -
                    tiles.drawn.x()};
            if (!QStringView(u"b1s").contains(cell))
                ++others;
            else if (!hasEnoughErrors(problems))
                place(level, cell, position, propertyOf(object, "delay").value_or(0), where, problems);
        }
    }
    for (int at = 0; at < std::ssize(tiles.gids) && level.scenario.bombs.size() <= maxBombs &&
                     !hasEnoughErrors(problems) && !isCancelled(cancelled);
         ++at)
        if (tilesets.cellOf(tiles.gids[at]) == 'b')
            place(level, 'b',
                  {(at / tiles.area.width()) + tiles.area.y() - tiles.drawn.y(),
                   (at % tiles.area.width()) + tiles.area.x() - tiles.drawn.x()},
                  0, where, problems);
    if (others > 0)
        problems.push_back(note(
            "other-objects", where,
            Message::tr("%n object(s) (is|are) not of type bomb, start or exit, and (was|were) left out.",
                        nullptr, others)));
}

/// By its name, or else the topmost that is in sight.
int likeliestLayer(const QList<QJsonObject>& layers) {
    static const QRegularExpression walls(
        "board|wall|colli|solid|block|obstac|maze|muro|pared|colisi|laberinto");
    static const QRegularExpression scenery("ground|floor|deco|fringe|over|suelo|fondo");
    const auto merit = [](const QJsonObject& layer) {
        const QString name = foldName(layer["name"].toString());
        return std::tuple(name.contains(walls), layer["visible"] != false && layer["visible"] != "0",
                          !name.contains(scenery));
    };
    return static_cast<int>(layers.rend() - std::max_element(layers.rbegin(), layers.rend(),
                                                             [&](const auto& a, const auto& b) {
                                                                 return merit(a) < merit(b);
                                                             })) -
           1;
}

/// Each cell takes the topmost tile that it has.
Result<Tiles> stacked(const QList<QJsonObject>& layers, const Cancelled& cancelled) {
    constexpr int mostLayers = 16;
    if (layers.size() > mostLayers)
        return overLimit({}, Message::tr("layers"), mostLayers);
    std::vector<Tiles> all;
    Tiles whole;
    for (const QJsonObject& layer : layers) {
        const Result<Tiles> tiles = tilesOf(layer, cancelled);
        if (!tiles)
            return tiles;
        whole.drawn |= all.emplace_back(*tiles).drawn;
        if (const std::optional<Problem> mistake = sizeMistake(whole.drawn.height(), whole.drawn.width()))
            return *mistake;
    }
    whole.area = whole.drawn;
    whole.gids.resize(static_cast<size_t>(whole.area.width()) * whole.area.height());
    for (const Tiles& tiles : all)
        for (int y = tiles.drawn.top(); y <= tiles.drawn.bottom() && !isCancelled(cancelled); ++y)
            for (int x = tiles.drawn.left(); x <= tiles.drawn.right(); ++x)
                if (const quint32 gid = tiles.gids[tiles.indexOf(x, y)]; gid != 0)
                    whole.gids[whole.indexOf(x, y)] = gid;
    return whole;
}

Claim recogniseTmj(const TextFile& file, const ImportOptions&) {
    return file.text.contains("\"layers\"") && file.text.contains("\"tilewidth\"") ? Claim::Sure
                                                                                   : Claim::None;
}

Result<Level> readTmj(const TextFile& file, const ImportOptions& options) {
    const Result<JsonNode> root = JsonNode::parse(file);
    return root ? readTiledMap(file, root->value().toObject(), options) : root.problems();
}

} // namespace

Result<Level> readTiledMap(const TextFile& file, const QJsonObject& map, const ImportOptions& options) {
    const Message where = Message::verbatim(file.name);
    if (const QString orientation = map["orientation"].toString();
        orientation == "hexagonal" || orientation == "staggered")
        return error(
            "bad-map", where,
            Message::tr("This map is %1, and a board is made of squares in rows.").with(orientation));
    QList<QJsonObject> layers;
    collectLayers(map, "tilelayer", layers);
    if (layers.isEmpty())
        return error("empty", where, Message::tr("This map has no tile layer."));
    QStringList names;
    for (const QJsonObject& layer : std::as_const(layers))
        names << layer["name"].toString();
    names = distinctNames(names);
    const bool readsAll = options.settings.value("layer") == "*";
    const Result<int> chosen = readsAll ? 0 : chosenIndex("layer", options.settings.value("layer"), names);
    if (!chosen)
        return chosen.problems();
    const int index = *chosen < 0 ? likeliestLayer(layers) : *chosen;
    Problems problems;
    if (layers.size() > 1 && *chosen < 0) {
        problems.push_back(note(
            "which-layer", where,
            Message::tr("Of its %1 tile layers, only “%2” was read.").with(layers.size(), names[index])));
        Question& question =
            problems.back().question.emplace(settingQuestion("layer", Message::tr("Layer"), names, index));
        for (const QString& name : std::as_const(question.choices))
            question.choiceLabels.push_back(Message::verbatim(name));
        question.choices << "*";
        question.choiceLabels.push_back(Message::tr("All, one over another"));
    }
    const Tiles tiles = readsAll ? valueAt(where, stacked(layers, options.cancelled), problems)
                                 : valueAt(Message::tr("%1, layer “%2”").with(file.name, names[index]),
                                           tilesOf(layers[index], options.cancelled), problems);
    if (hasErrors(problems))
        return problems;
    const Tilesets tilesets(map);
    Result<Level> level = levelOf(boardOf(file, tiles, tilesets, options), problems);
    if (!level)
        return level;
    problems = level.problems();
    readThings(*level, map, tiles, tilesets, where, problems, options.cancelled);
    level->range = propertyOf(map, "range");
    level->fuse = propertyOf(map, "fuse");
    return {*level, problems};
}

MazeFormat tmjFormat() {
    return {{"tmj", Message::tr("a Tiled map (TMJ)"), {"tmj", "json"}, {Nature::Json}, recogniseTmj},
            readTmj};
}

} // namespace playbench::maze
