#include "core/files/aliases.h"

#include "core/common/names.h"
#include "core/files/json/json_writer.h"

#include <QJsonArray>

namespace playbench {
namespace {

template <class Values>
bool holdsOnlyText(const Values& values) {
    return !values.isEmpty() && std::all_of(values.begin(), values.end(),
                                            [](const QJsonValue& value) { return value.isString(); });
}

} // namespace

AliasFinder::AliasFinder(const Aliases& aliases) : aliases_(aliases) {
    for (auto alias = aliases.begin(); alias != aliases.end(); ++alias)
        if (const QString key = nameKey(alias.key()); !byKey_.contains(key))
            byKey_.insert(key, alias.value());
}

QString AliasFinder::operator()(const QString& name) const {
    if (aliases_.isEmpty() || aliases_.contains(name))
        return aliases_.value(name, name);
    return byKey_.value(nameKey(name), name);
}

Question whichName(const QString& name, QStringList known) {
    if (const qsizetype nearest = known.indexOf(nearestName(name, known)); nearest > 0)
        known.move(nearest, 0);
    return {Question::Topic::Name, name, known, Message::tr("“%1” is").with(excerpt(name))};
}

Aliases readAliases(JsonNode& record) {
    Aliases aliases;
    if (!holdsOnlyText(record.value()["aliases"].toObject()))
        return aliases;
    JsonNode node = record["aliases"];
    for (const QString& name : node.keys(maxAliases, Message::tr("aliases")))
        aliases.insert(name, node[name].text());
    return aliases;
}

QStringList readAliasList(JsonNode& record) {
    QStringList names;
    if (holdsOnlyText(record.value()["aliases"].toArray()))
        for (const JsonNode& item : record["aliases"].items(maxAliases, Message::tr("aliases")))
            names << item.text();
    return names;
}

QCborValue jsonAliases(const Aliases& aliases) {
    // Inserting into a QCborMap one by one would search it every time.
    QVariantMap record;
    for (auto alias = aliases.begin(); alias != aliases.end(); ++alias)
        record.insert(alias.key(), alias.value());
    return onlyIf(!aliases.isEmpty(), QCborMap::fromVariantMap(record));
}

QCborValue jsonAliases(const QStringList& aliases) {
    return onlyIf(!aliases.isEmpty(), QCborArray::fromStringList(aliases));
}

} // namespace playbench
