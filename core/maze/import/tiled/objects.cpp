#include "core/common/cell.h"
#include "core/maze/import/tiled/tiled.h"

#include <QJsonArray>
#include <QtMath>

#include <map>

namespace playbench::maze::tiled {
namespace {

/// An object with all that it inherits.
struct Object {
    QJsonObject json; ///< Its own fields, over its template's.
    QJsonObject tile;
    QJsonObject tileset;
    bool isTile = false;
    int delay = 0;
    std::optional<int> range;
};

/// Where in its box an object is pinned, from (0, 0) at the top left to (1, 1).
QPointF pinOf(const Object& object, const Projection& projection) {
    if (!object.isTile)
        return {0, 0};
    QString alignment = object.tileset["objectalignment"].toString("unspecified");
    if (alignment == "unspecified")
        alignment = projection.isIsometric ? "bottom" : "bottomleft";
    const auto share = [&alignment](const char* start, const char* end) {
        if (alignment.contains(start))
            return 0.0;
        return alignment.contains(end) ? 1.0 : 0.5;
    };
    return {share("left", "right"), share("top", "bottom")};
}

QSizeF sizeOf(const Object& object) {
    const auto side = [&object](const QString& name) {
        return numberOf(object.json.contains(name) ? object.json[name] : object.tileset["tile" + name]);
    };
    return {side("width"), side("height")};
}

/// The point of an object that lies `within` its box, as `pinOf` counts, in cells.
QPointF pointOf(const Object& object, QPointF within, const Layer& layer, const Projection& projection) {
    const QSizeF size = sizeOf(object);
    const QPointF fromPin = within - pinOf(object, projection);
    QPointF arm(fromPin.x() * size.width(), fromPin.y() * size.height());
    arm += {numberOf(object.tileset["tileoffset"]["x"]), numberOf(object.tileset["tileoffset"]["y"])};
    const double angle = qDegreesToRadians(numberOf(object.json["rotation"]));
    arm = {(arm.x() * std::cos(angle)) - (arm.y() * std::sin(angle)),
           (arm.x() * std::sin(angle)) + (arm.y() * std::cos(angle))};
    const QPointF pin(numberOf(object.json["x"]), numberOf(object.json["y"]));
    if (!projection.isIsometric)
        return projection.cellsOf(pin + arm + layer.offset);
    // Here places and shapes are measured along the map's axes, in tile heights, but a picture on screen.
    const double unit = projection.tile.height();
    return (pin / unit) + (object.isTile ? projection.cellsOf(arm) : arm / unit) +
           projection.cellsOf(layer.offset);
}

QPoint cellAt(QPointF point) {
    // A turn of 90° must not move a point on a border to the cell before.
    constexpr double slack = 1e-6;
    return {integerOf(std::floor(point.x() + slack)), integerOf(std::floor(point.y() + slack))};
}

/// The cell at its middle or, for scenery, all those whose middles it covers.
QRect cellsOf(const Object& object, QChar cell, const Layer& layer, const Projection& projection) {
    // A tall picture on an isometric map stands on the cell at its foot.
    const double tallness = object.isTile && projection.isIsometric
                                ? std::max(1.0, sizeOf(object).height() / projection.tile.height())
                                : 1;
    const QPoint middle = cellAt(pointOf(object, {0.5, 1 - (0.5 / tallness)}, layer, projection));
    if (!QStringView(u"hm0").contains(cell) || (object.isTile && projection.isIsometric))
        return {middle, middle};
    const QRectF box =
        QRectF(pointOf(object, {0, 0}, layer, projection), pointOf(object, {1, 1}, layer, projection))
            .normalized();
    const QRect covered(cellAt(box.topLeft() + QPointF(0.5, 0.5)),
                        cellAt(box.bottomRight() - QPointF(0.5, 0.5)));
    return covered.isEmpty() ? QRect(middle, middle) : covered;
}

QString typeOf(const QJsonObject& thing) {
    return thing["type"].toString(thing["class"].toString());
}

/// By its type, which may be its tile's. With none, by its name, or else its layer's.
QChar kindOf(const Object& object, const Layer& layer) {
    if (object.json.contains("polygon") || object.json.contains("polyline") || object.json.contains("text"))
        return {};
    for (const QString& type : {typeOf(object.json), typeOf(object.tile)})
        if (!type.isEmpty())
            return cellNamed(type);
    const QString name = object.json["name"].toString();
    return cellNamed(name.isEmpty() ? layer.name : name);
}

QString labelOf(const Object& object, const Layer& layer) {
    for (const QString& label : {typeOf(object.json), typeOf(object.tile), object.json["name"].toString()})
        if (!label.isEmpty())
            return excerpt(label);
    return excerpt(layer.name);
}

class ObjectReader {
public:
    QStringList missingTemplates;

    ObjectReader(const TextFile& file, const Tilesets& tilesets, LinkedFiles& files)
        : path_(file.path), tilesets_(tilesets), files_(files) {}

    /// Nothing if its template cannot be read.
    std::optional<Object> read(const QJsonObject& own) {
        const QString link = own["template"].toString();
        const QString path = link.isEmpty() ? QString() : LinkedFiles::resolve(path_, link);
        const QJsonObject file = files_.at(path);
        const QJsonObject model = (file.contains("object") ? file["object"] : file["objects"][0]).toObject();
        if (!link.isEmpty() && model.isEmpty()) {
            if (const QString name = excerpt(link);
                missingTemplates.size() < 10 && !missingTemplates.contains(name))
                missingTemplates << name;
            return std::nullopt;
        }
        Object object{model};
        for (auto field = own.begin(); field != own.end(); ++field)
            if (*field != "")
                object.json[field.key()] = *field;
        if (const quint32 gid = gidOf(object.json.value("gid")); gid != 0) {
            const Tilesets& tilesets =
                own.contains("gid") ? tilesets_
                                    : templateTiles_.try_emplace(path, file, path, files_).first->second;
            object.isTile = true;
            object.tile = tilesets.tileOf(gid);
            object.tileset = tilesets.setOf(gid);
        }
        for (const QJsonObject& holder : {object.tile, model, own}) {
            object.delay = propertyOf(holder, "delay").value_or(object.delay);
            if (const std::optional<int> range = propertyOf(holder, "range"))
                object.range = range;
        }
        return object;
    }

private:
    QString path_;
    const Tilesets& tilesets_;
    LinkedFiles& files_;
    std::map<QString, Tilesets> templateTiles_;
};

/// "coin × 12, door".
QStringList tally(const QMap<QString, int>& counts) {
    QStringList items;
    for (auto item = counts.begin(); item != counts.end() && items.size() < 20; ++item)
        items << (*item == 1 ? item.key() : item.key() + " × " + QString::number(*item));
    return items.size() < counts.size() ? items << "…" : items;
}

Problem aboutMissingTemplates(const TextFile& file, const QStringList& names, const ImportOptions& options) {
    const Message where = Message::verbatim(file.name);
    if (options.settings.value("templates") == "skip")
        return note("skipped-objects", where,
                    Message::tr("The objects made from these templates are left out: %1.").with(names));
    return asking(
        "missing-template", where,
        Message::tr(
            "These templates are not where the map says, so it is not known what their objects are: %1.")
            .with(names),
        {Question::Topic::Setting,
         "templates",
         {"skip"},
         Message::tr("Their objects"),
         {Message::tr("Leave them out")}});
}

} // namespace

Result<QList<Thing>> objectsOf(const TextFile& file, const QJsonObject& map, const Tilesets& tilesets,
                               LinkedFiles& files, const ImportOptions& options) {
    const Projection projection(map);
    ObjectReader reader(file, tilesets, files);
    QList<Thing> things;
    QMap<QString, int> hidden;
    QMap<QString, int> others;
    for (const Layer& layer : layersOf(map, "objectgroup")) {
        for (const QJsonValue value : layer.json["objects"].toArray()) {
            if (isCancelled(options.cancelled))
                return readingCancelled();
            const std::optional<Object> object =
                layer.isShown ? reader.read(value.toObject()) : Object{value.toObject()};
            if (!object)
                continue;
            if (!layer.isShown || !isShown(object->json))
                ++hidden[labelOf(*object, layer)];
            else if (const QChar cell = kindOf(*object, layer); cell.isNull())
                ++others[labelOf(*object, layer)];
            else
                things << Thing{cell, cellsOf(*object, cell, layer, projection), object->delay,
                                object->range};
        }
    }
    const Message where = Message::verbatim(file.name);
    Problems problems;
    if (!reader.missingTemplates.isEmpty())
        problems.push_back(aboutMissingTemplates(file, reader.missingTemplates, options));
    if (!hidden.isEmpty())
        problems.push_back(note("skipped-objects", where,
                                Message::tr("Hidden objects are left out: %1.").with(tally(hidden))));
    if (!others.isEmpty())
        problems.push_back(
            note("skipped-objects", where,
                 Message::tr("Objects that a level has no place for are left out: %1.").with(tally(others))));
    return {things, problems};
}

} // namespace playbench::maze::tiled
