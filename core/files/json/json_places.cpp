#include "core/files/json/json_places.h"

#include "core/common/long_names.h"

#include <QSet>

#include <vector>

namespace playbench {
namespace {

/// An object or list that the scan is inside.
struct Scope {
    QString path;
    bool isList = false;
    bool expectsKey = false;
    qsizetype items = 0;
    QStringView key;
    QSet<QStringView> keys;
};

/// The index of the last character of the string, number or word that starts at `start`.
qsizetype endOfScalar(QStringView json, qsizetype start) {
    qsizetype at = start + 1;
    if (json[start] == '"') {
        while (at < json.size() && json[at] != '"')
            at += json[at] == '\\' ? 2 : 1;
        return at;
    }
    while (at < json.size() && !QStringView(u",]} \t\n").contains(json[at]))
        ++at;
    return at - 1;
}

} // namespace

QString fieldPath(const QString& parent, QStringView key) {
    // Every value under a field gets a copy of its path, so a huge key is cut.
    const QString name = key.left(maxNameLength).toString();
    return parent.isEmpty() ? name : parent + '.' + name;
}

QString itemPath(const QString& parent, qsizetype index) {
    return parent + '[' + QString::number(index) + ']';
}

JsonPlaces findPlaces(QStringView json, const QStringList& paths, const Cancelled& cancelled) {
    const QSet<QString> wanted(paths.begin(), paths.end());
    JsonPlaces places;
    std::vector<Scope> scopes(1);
    int line = 1;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const QChar character = json[at];
        Scope& scope = scopes.back();
        if (character.isSpace() || character == ':') {
            line += character == '\n';
        } else if (character == '}' || character == ']') {
            scopes.pop_back();
        } else if (character == ',') {
            if (isCancelled(cancelled))
                break;
            scope.expectsKey = !scope.isList;
            ++scope.items;
        } else if (scope.expectsKey) {
            const qsizetype end = endOfScalar(json, at);
            scope.key = json.mid(at + 1, end - at - 1);
            if (scope.keys.contains(scope.key) && places.repeatedPath.isEmpty()) {
                places.repeatedPath = fieldPath(scope.path, scope.key);
                places.repeatedLine = line;
            }
            scope.keys.insert(scope.key);
            scope.expectsKey = false;
            at = end;
        } else {
            const bool opens = character == '{' || character == '[';
            QString path;
            if (opens || !wanted.isEmpty())
                path = scope.isList ? itemPath(scope.path, scope.items) : fieldPath(scope.path, scope.key);
            if (wanted.contains(path))
                places.lines.insert(path, line);
            if (opens)
                scopes.push_back({path, character == '[', character == '{'});
            else
                at = endOfScalar(json, at);
        }
    }
    return places;
}

} // namespace playbench
