#include "core/maze/import/tiled/tiled.h"

#include "core/files/json/json_reader.h"
#include "core/maze/model/matrix.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace playbench::maze {
namespace {

constexpr int deepest = 30;

/// Turns an element into what Tiled's JSON has for it, but with numbers as text.
QJsonObject objectOf(QXmlStreamReader& xml, int depth, const Cancelled& cancelled) {
    static const QHash<QString, QString> layerTypes{
        {"layer", "tilelayer"}, {"objectgroup", "objectgroup"}, {"group", "group"}};
    static const QHash<QString, QString> listNames{{"tileset", "tilesets"},
                                                   {"tile", "tiles"},
                                                   {"object", "objects"},
                                                   {"chunk", "chunks"},
                                                   {"property", "property"}};
    QJsonObject object;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        object[attribute.name()] = attribute.value().toString();
    const bool holdsTiles = xml.name() == u"data" || xml.name() == u"chunk";
    if (depth > deepest || isCancelled(cancelled))
        xml.raiseError();
    QHash<QString, QJsonArray> lists;
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (holdsTiles && xml.isCharacters() && !xml.isWhitespace())
            text += xml.text();
        if (!xml.isStartElement())
            continue;
        const QString name = xml.name().toString();
        QJsonObject child = objectOf(xml, depth + 1, cancelled);
        if (holdsTiles && name == "tile") {
            text += child.value("gid").toString("0") + ',';
        } else if (name == "data") {
            for (const QString& key : child.keys())
                object[key] = child[key];
        } else if (QStringList{"tileoffset", "polygon", "polyline", "text"}.contains(name)) {
            object[name] = child;
        } else if (name == "properties") {
            object[name] = child["property"];
        } else if (layerTypes.contains(name)) {
            child["type"] = layerTypes[name];
            lists["layers"] << child;
        } else if (listNames.contains(name)) {
            lists[listNames[name]] << child;
        }
    }
    for (auto list = lists.begin(); list != lists.end(); ++list)
        object[list.key()] = *list;
    if (holdsTiles)
        object["data"] = text;
    return object;
}

Claim recogniseTmx(const TextFile& file, const ImportOptions&) {
    static const QRegularExpression root(R"(<map\s[^>]*\btilewidth\s*=)");
    return file.text.left(4'000).contains(root) ? Claim::Sure : Claim::None;
}

constexpr int tileSide = 64;
const QString pictureName = "playbench-tiles.png";
/// The tileset, in the order of its picture. The last is for objects.
const QStringList tileTypes{"concrete", "brick", "bomberman", "exit", "floor", "bomb"};
const QString tileSymbols = "hm1s0";

struct TmxWriter {
    QByteArray bytes;
    QXmlStreamWriter xml{&bytes};

    void open(const QString& name, const std::vector<std::pair<QString, QVariant>>& attributes) {
        xml.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            xml.writeAttribute(key, value.toString());
    }

    void leaf(const QString& name, const std::vector<std::pair<QString, QVariant>>& attributes) {
        open(name, attributes);
        xml.writeEndElement();
    }

    void properties(const std::vector<std::pair<QString, std::optional<int>>>& numbers) {
        open("properties", {});
        for (const auto& [name, value] : numbers)
            if (value)
                leaf("property", {{"name", name}, {"type", "int"}, {"value", *value}});
        xml.writeEndElement();
    }
};

QString layerText(const Scenario& scenario) {
    QString text = "\n";
    for (int row = 0; row < scenario.grid.rows(); ++row) {
        for (const QChar symbol : matrixRow(scenario, row))
            text.append(QChar(static_cast<char16_t>('1' + tileSymbols.indexOf(symbol)))).append(',');
        text += '\n';
    }
    return text.remove(text.size() - 2, 1);
}

} // namespace

MazeFormat tmxFormat() {
    return {{"tmx", Message::tr("a Tiled map (TMX)"), {"tmx"}, {Nature::Xml}, recogniseTmx}, tiled::readMap};
}

Result<QJsonObject> tiled::parse(const TextFile& file, const Cancelled& cancelled) {
    if (!QStringView(file.text).trimmed().startsWith('<')) {
        const Result<JsonNode> root = JsonNode::parse(file);
        return root ? Result<QJsonObject>(root->value().toObject()) : root.problems();
    }
    QXmlStreamReader xml(file.text);
    const QJsonObject root = xml.readNextStartElement() ? objectOf(xml, 0, cancelled) : QJsonObject();
    if (xml.hasError())
        return error("bad-xml", atLine(file.name, xml.lineNumber()),
                     Message::tr("This is not valid XML: %1").with(xml.errorString()));
    return root;
}

Result<Inputs> writeTmx(const Scenario& scenario) {
    const int columns = scenario.grid.columns();
    const int rows = scenario.grid.rows();
    TmxWriter out;
    out.xml.setAutoFormatting(true);
    out.xml.setAutoFormattingIndent(1);
    out.xml.writeStartDocument();
    out.open("map", {{"version", "1.8"},
                     {"orientation", "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", columns},
                     {"height", rows},
                     {"tilewidth", tileSide},
                     {"tileheight", tileSide},
                     {"infinite", 0},
                     {"nextlayerid", 3},
                     {"nextobjectid", scenario.bombs.size() + 1}});
    out.properties({{"bombsAllowed", scenario.bombsAllowed},
                    {"fuse", scenario.fuse},
                    {"range", scenario.range},
                    {"ticksAllowed", scenario.ticksAllowed}});
    out.open("tileset", {{"firstgid", 1},
                         {"name", "playbench"},
                         {"tilewidth", tileSide},
                         {"tileheight", tileSide},
                         {"tilecount", tileTypes.size()},
                         {"columns", tileTypes.size()}});
    out.leaf("image",
             {{"source", pictureName}, {"width", tileSide * tileTypes.size()}, {"height", tileSide}});
    for (int id = 0; id < tileTypes.size(); ++id)
        out.leaf("tile", {{"id", id}, {"type", tileTypes[id]}});
    out.xml.writeEndElement();
    out.open("layer", {{"id", 1}, {"name", "board"}, {"width", columns}, {"height", rows}});
    out.open("data", {{"encoding", "csv"}});
    out.xml.writeCharacters(layerText(scenario));
    out.xml.writeEndElement();
    out.xml.writeEndElement();
    out.open("objectgroup", {{"id", 2}, {"name", "bombs"}});
    for (int id = 0; const Bomb& bomb : scenario.bombs) {
        out.open("object", {{"id", ++id},
                            {"type", "bomb"},
                            {"gid", tileTypes.size()},
                            {"x", bomb.position.column * tileSide},
                            {"y", (bomb.position.row + 1) * tileSide},
                            {"width", tileSide},
                            {"height", tileSide}});
        out.properties({{"delay", bomb.delay}, {"range", bomb.range}});
        out.xml.writeEndElement();
    }
    out.xml.writeEndDocument();
    const Result<Input> picture = readFile(":/data/" + pictureName);
    if (!picture)
        return picture.problems();
    return Inputs{{{}, out.bytes}, {pictureName, picture->bytes}};
}

} // namespace playbench::maze
