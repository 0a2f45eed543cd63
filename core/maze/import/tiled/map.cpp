#include "core/maze/import/tiled/tiled.h"

#include "core/common/cell.h"
#include "core/files/preview.h"
#include "core/maze/model/matrix.h"
#include "core/maze/model/validation.h"

#include <cmath>

namespace playbench::maze::tiled {
namespace {

const QString everyLayer = "*";

/// Those in sight, unless the setting `layer` names one.
Result<QList<Layer>> chosenLayers(const TextFile& file, const QJsonObject& map,
                                  const ImportOptions& options) {
    const Message where = Message::verbatim(file.name);
    const QList<Layer> layers = layersOf(map, "tilelayer");
    QStringList names;
    QStringList hidden;
    QList<Layer> shown;
    for (const Layer& layer : layers) {
        names << layer.name;
        if (layer.isShown)
            shown << layer;
        else
            hidden << excerpt(layer.name);
    }
    if (layers.isEmpty())
        return error("empty", where, Message::tr("This map has no tile layer."));
    names = distinctNames(names);
    Question question{Question::Topic::Setting,
                      "layer",
                      {everyLayer},
                      Message::tr("Layer"),
                      {Message::tr("All that are in sight")}};
    for (const QString& name : std::as_const(names)) {
        question.choices << name;
        question.choiceLabels.push_back(Message::verbatim(name));
    }
    if (layers.size() > 1 || shown.isEmpty())
        offer(options, question);
    if (const QString answer = options.settings.value("layer"); !answer.isEmpty() && answer != everyLayer) {
        const Result<int> chosen = chosenIndex("layer", answer, names);
        return chosen ? Result<QList<Layer>>({layers[*chosen]}) : chosen.problems();
    }
    constexpr int mostLayers = 32;
    if (shown.isEmpty() || shown.size() > mostLayers) {
        Problem problem = shown.isEmpty()
                              ? error("which-layer", where, Message::tr("All its tile layers are hidden."))
                              : overLimit(where, Message::tr("layers"), mostLayers);
        problem.question = question;
        return problem;
    }
    if (hidden.isEmpty())
        return shown;
    return {shown,
            {note("skipped-layers", where,
                  Message::tr("Hidden layers are left out: %1.").with(hidden.mid(0, 20)))}};
}

struct PlacedLayer {
    QString name;
    Tiles tiles;
};

Result<std::vector<PlacedLayer>> placeLayers(const TextFile& file, const QList<Layer>& layers,
                                             const Projection& projection, const Cancelled& cancelled) {
    std::vector<PlacedLayer> placed;
    Problems problems;
    qint64 cells = 0;
    for (const Layer& layer : layers) {
        Tiles tiles = valueAt(Message::tr("%1, layer “%2”").with(file.name, excerpt(layer.name)),
                              tilesOf(layer.json, cancelled), problems);
        if (hasErrors(problems))
            return problems;
        constexpr qint64 mostCells = 4LL * maxSide * maxSide;
        cells += std::ssize(tiles.gids);
        if (cells > mostCells)
            return overLimit(Message::verbatim(file.name), Message::tr("cells"), mostCells);
        const QPointF offset = projection.cellsOf(layer.offset);
        const QPoint shift(integerOf(std::round(offset.x())), integerOf(std::round(offset.y())));
        tiles.area.translate(shift);
        tiles.drawn.translate(shift);
        placed.push_back({layer.name, std::move(tiles)});
    }
    return placed;
}

/// The layers' symbols, one over another, and the bombs that are painted among them.
class Stack {
public:
    RawBoard board;
    TileMap meanings{{emptySymbol, '0'}};
    QList<Thing> bombs;

    Stack(const std::vector<PlacedLayer>& layers, QRect bounds, const Tilesets& tilesets, TileMap chosen,
          const Cancelled& cancelled)
        : bounds_(bounds), tilesets_(tilesets), chosen_(std::move(chosen)) {
        board.rows.assign(bounds.height(), {0, QString(bounds.width(), board.codeOf({}))});
        quint32 lowest = tileBits;
        for (const PlacedLayer& layer : layers)
            for (const quint32 gid : layer.tiles.gids)
                lowest = gid == 0 ? lowest : std::min(lowest, gid);
        mainTileset_ = tilesets.firstOf(lowest);
        for (const PlacedLayer& layer : layers)
            draw(layer, kindOf(layer, layers.size() == 1), cancelled);
    }

private:
    struct Brush {
        QChar code; ///< Null for a bomb, which leaves the cell under it as it is.
        int delay = 0;
        std::optional<int> range;
    };

    /// A map's only layer holds everything, whatever it is called, and so does a "Walls" with no gaps.
    static QChar kindOf(const PlacedLayer& layer, bool isAlone) {
        const QChar cell = cellNamed(layer.name);
        const bool hasGaps = std::ranges::count(layer.tiles.gids, 0) > 0;
        return (cell == '0' ? !isAlone : hasGaps) ? cell : QChar();
    }

    /// The user's word comes first, then the tile's type, then the layer's name.
    Brush brushOf(quint32 gid, const QString& layerSymbol, QChar layerCell) {
        const QJsonObject tile = tilesets_.tileOf(gid);
        QString symbol = tilesets_.symbolOf(gid, mainTileset_);
        QChar cell = cellOf(tile);
        if (cell.isNull() && !layerCell.isNull() &&
            (chosen_.contains(layerSymbol) || !chosen_.contains(symbol))) {
            symbol = layerSymbol;
            cell = layerCell;
        }
        if (cell == 'b' && !chosen_.contains(symbol))
            return {{}, propertyOf(tile, "delay").value_or(0), propertyOf(tile, "range")};
        if (!cell.isNull())
            meanings[symbol] = cell;
        return {board.codeOf(symbol)};
    }

    void draw(const PlacedLayer& layer, QChar layerCell, const Cancelled& cancelled) {
        const QString layerSymbol = layer.name.left(40).remove(',').remove(':').simplified();
        const Tiles& tiles = layer.tiles;
        QHash<quint32, Brush> brushes;
        for (int y = tiles.drawn.top(); y <= tiles.drawn.bottom() && !isCancelled(cancelled); ++y) {
            for (int x = tiles.drawn.left(); x <= tiles.drawn.right(); ++x) {
                const quint32 gid = tiles.gids[tiles.indexOf(x, y)];
                if (gid == 0)
                    continue;
                auto brush = brushes.find(gid);
                if (brush == brushes.end())
                    brush = brushes.insert(gid, brushOf(gid, layerSymbol, layerCell));
                if (!brush->code.isNull())
                    board.rows[y - bounds_.y()].codes[x - bounds_.x()] = brush->code;
                else if (bombs.size() <= maxBombs)
                    bombs << Thing{'b', {x, y, 1, 1}, brush->delay, brush->range};
            }
        }
    }

    QRect bounds_;
    const Tilesets& tilesets_;
    TileMap chosen_;
    quint32 mainTileset_ = 1;
};

bool isScenery(const Thing& thing) {
    return QStringView(u"hm0").contains(thing.cell);
}

/// Walls, bricks and floor that are objects go over the tiles. Returns the symbols that the other things
/// stand on.
QSet<QString> drawScenery(Stack& stack, const QList<Thing>& things, QRect bounds,
                          const Cancelled& cancelled) {
    static const QHash<QChar, QString> symbols{{'h', "wall"}, {'m', "brick"}, {'0', "floor"}};
    QSet<QString> trodden;
    for (const Thing& thing : things) {
        const QRect cells = (thing.cells & bounds).translated(-bounds.topLeft());
        if (isScenery(thing))
            stack.meanings[symbols[thing.cell]] = thing.cell;
        for (int y = cells.top(); y <= cells.bottom() && !isCancelled(cancelled); ++y) {
            QString& codes = stack.board.rows[y].codes;
            if (isScenery(thing))
                std::fill_n(codes.begin() + cells.left(), cells.width(),
                            stack.board.codeOf(symbols[thing.cell]));
            else
                trodden << stack.board.symbolOf(codes[cells.left()]);
        }
    }
    return trodden;
}

Problems placeThings(const TextFile& file, Level& level, const QList<Thing>& things, QPoint origin,
                     const ImportOptions& options) {
    const Message where = Message::verbatim(file.name);
    Scenario& scenario = level.scenario;
    Problems problems;
    const auto report = [&](std::optional<Problem> mistake) {
        if (mistake && !hasEnoughErrors(problems))
            problems.emplace_back(*mistake).where = where;
    };
    const auto positionOf = [origin](const Thing& thing) {
        return Position{thing.cells.y() - origin.y(), thing.cells.x() - origin.x()};
    };
    for (const Thing& thing : things) {
        if (thing.cell != 'b')
            continue;
        report(bombMistake(scenario.grid, positionOf(thing)));
        level.statesBombs = true;
        scenario.bombs << Bomb{positionOf(thing), thing.delay, {}, thing.range};
    }
    for (const auto& [cell, marker] : {std::pair('1', &scenario.start), std::pair('s', &scenario.exit)}) {
        QList<Position> places;
        if (*marker)
            places << **marker;
        for (const Thing& thing : things)
            if (thing.cell == cell && places.size() < 100 && !places.contains(positionOf(thing)))
                places << positionOf(thing);
        *marker = valueAt(where, onePlaceOf(file, cell, places, options), problems);
        if (*marker)
            report(markerMistake(scenario.grid, **marker));
    }
    return problems;
}

Result<Level> levelOfMap(const TextFile& file, const QJsonObject& map, const std::vector<PlacedLayer>& layers,
                         const ImportOptions& options) {
    const Message where = Message::verbatim(file.name);
    QRect bounds;
    for (const PlacedLayer& layer : layers)
        bounds |= layer.tiles.drawn;
    if (std::optional<Problem> mistake = sizeMistake(bounds.height(), bounds.width())) {
        mistake->where = where;
        return *mistake;
    }
    const Result<TileMap> chosen = parseTileMap(options.settings);
    if (!chosen)
        return chosen.problems();
    LinkedFiles files(options.cancelled);
    const Tilesets tilesets(map, file.path, files);
    const Result<QList<Thing>> objects = objectsOf(file, map, tilesets, files, options);
    if (!objects)
        return objects.problems();
    Problems problems = objects.problems();
    if (!tilesets.missing.isEmpty())
        problems.push_back(
            note("missing-tileset", where,
                 Message::tr("These tilesets are not where the map says, so their tiles have no types: %1.")
                     .with(tilesets.missing.mid(0, 10))));

    Stack stack(layers, bounds, tilesets, *chosen, options.cancelled);
    const QList<Thing> things = *objects + stack.bombs;
    const QSet<QString> trodden = drawScenery(stack, things, bounds, options.cancelled);
    Result<Level> level = levelOf(buildBoard(file, stack.board, stack.meanings, options, trodden), problems);
    if (!level)
        return level;
    problems = level.problems();
    // An export with no bombs still has their layer, and importing it must clear them.
    level->statesBombs = std::ranges::any_of(layersOf(map, "objectgroup"), [](const Layer& layer) {
        return layer.isShown && layer.name == "bombs";
    });
    append(problems, placeThings(file, *level, things, bounds.topLeft(), options));
    level->range = propertyOf(map, "range");
    level->fuse = propertyOf(map, "fuse");
    level->scenario.bombsAllowed = propertyOf(map, "bombsAllowed");
    level->scenario.ticksAllowed = propertyOf(map, "ticksAllowed");
    return {*level, problems};
}

Claim recogniseTmj(const TextFile& file, const ImportOptions&) {
    return file.text.contains("\"layers\"") && file.text.contains("\"tilewidth\"") ? Claim::Sure
                                                                                   : Claim::None;
}

} // namespace

Result<Level> readMap(const TextFile& file, const ImportOptions& options) {
    const Result<QJsonObject> map = parse(file, options.cancelled);
    if (!map)
        return map.problems();
    if (const QString orientation = map->value("orientation").toString();
        orientation == "hexagonal" || orientation == "staggered")
        return error(
            "bad-map", Message::verbatim(file.name),
            Message::tr("This map is %1, and a board is made of squares in rows.").with(orientation));
    const Result<QList<Layer>> layers = chosenLayers(file, *map, options);
    const Result<std::vector<PlacedLayer>> placed =
        layers ? placeLayers(file, *layers, Projection(*map), options.cancelled) : layers.problems();
    if (!placed)
        return placed.problems();
    const Result<Level> level = levelOfMap(file, *map, *placed, options);
    Problems problems = layers.problems();
    append(problems, level.problems());
    return {level ? *level : Level(), problems};
}

} // namespace playbench::maze::tiled

namespace playbench::maze {

MazeFormat tmjFormat() {
    return {{"tmj", Message::tr("a Tiled map (TMJ)"), {"tmj", "json"}, {Nature::Json}, tiled::recogniseTmj},
            tiled::readMap};
}

} // namespace playbench::maze
