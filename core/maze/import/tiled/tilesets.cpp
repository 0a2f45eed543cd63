#include "core/maze/import/tiled/tiled.h"

#include <QDir>
#include <QJsonArray>

namespace playbench::maze::tiled {

QString LinkedFiles::resolve(const QString& from, const QString& link) {
    const QFileInfo file(QFileInfo(from).dir(), QString(link).replace('\\', '/'));
    return !from.isEmpty() && file.isFile() ? file.canonicalFilePath() : QString();
}

QJsonObject LinkedFiles::at(const QString& path) {
    if (!path.isEmpty() && !read_.contains(path)) {
        const Result<Input> input = readFile(path);
        const Result<TextFile> text = input ? decodeIgnoringAccents(*input) : input.problems();
        const Result<QJsonObject> content = text ? parse(*text, cancelled_) : text.problems();
        read_[path] = content ? *content : QJsonObject();
    }
    return read_.value(path);
}

Tilesets::Tilesets(const QJsonObject& owner, const QString& from, LinkedFiles& files) {
    // A template in JSON has one, and not a list.
    const QJsonArray entries =
        owner["tileset"].isObject() ? QJsonArray{owner["tileset"]} : owner["tilesets"].toArray();
    constexpr int mostTyped = 1'000'000;
    for (const QJsonValue entry : entries) {
        const QString source = entry["source"].toString();
        QJsonObject set = source.isEmpty() ? entry.toObject() : files.at(LinkedFiles::resolve(from, source));
        if (set.isEmpty() && !source.isEmpty())
            missing << excerpt(source.section('/', -1));
        const quint32 first = gidOf(entry["firstgid"]);
        for (const QJsonValue tile : tiles_.size() < mostTyped ? set.take("tiles").toArray() : QJsonArray())
            tiles_[first + gidOf(tile["id"])] = tile.toObject();
        // An external one goes by its file's name, so that `tiles` means the same with or without the file.
        if (!source.isEmpty())
            set["name"] = stemOf(source);
        sets_[first] = set;
    }
}

quint32 Tilesets::firstOf(quint32 gid) const {
    const auto after = sets_.upperBound(gid);
    return after == sets_.begin() ? 1 : std::prev(after).key();
}

QString Tilesets::symbolOf(quint32 gid, quint32 main) const {
    const quint32 first = firstOf(gid);
    const QString id = QString::number(gid - first);
    return first == main ? id : setOf(gid)["name"].toString().remove(',').simplified().left(30) + '/' + id;
}

} // namespace playbench::maze::tiled
