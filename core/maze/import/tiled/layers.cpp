#include "core/maze/import/tiled/tiled.h"

#include "core/common/cell.h"
#include "core/files/zip.h"
#include "core/maze/model/matrix.h"

#include <QJsonArray>
#include <QtEndian>

namespace playbench::maze::tiled {
namespace {

void collectLayers(const Layer& group, const QString& type, QList<Layer>& found) {
    for (const QJsonValue value : group.json["layers"].toArray()) {
        const QJsonObject json = value.toObject();
        const Layer layer{json, json["name"].toString(), group.isShown && isShown(json),
                          group.offset + QPointF(numberOf(json["offsetx"]), numberOf(json["offsety"]))};
        if (json["type"] == type)
            found << layer;
        collectLayers(layer, type, found);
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

} // namespace

QList<Layer> layersOf(const QJsonObject& map, const QString& type) {
    QList<Layer> layers;
    collectLayers({map}, type, layers);
    return layers;
}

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

} // namespace playbench::maze::tiled
