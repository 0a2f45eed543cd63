#pragma once

#include "core/files/json/json_reader.h"

#include <QCborValue>
#include <QMap>

namespace playbench {

/// Other people's names for things, each with the name that it has here.
using Aliases = QMap<QString, QString>;

inline constexpr int maxAliases = 10'000;

/// Looks names up among aliases, in a time that does not depend on how many there are.
class AliasFinder {
public:
    explicit AliasFinder(const Aliases& aliases);
    /// What `name` stands for, whatever its case and accents, or else `name` itself.
    [[nodiscard]] QString operator()(const QString& name) const;

private:
    Aliases aliases_;
    QHash<QString, QString> byKey_;
};

/// Asks what an unknown name stands for. The nearest of `known` comes first.
Question whichName(const QString& name, QStringList known);

/// These read a record's "aliases". One of another shape is somebody's own field, from before there were
/// aliases, and is left among the unknown ones.
Aliases readAliases(JsonNode& record);
QStringList readAliasList(JsonNode& record);
/// Undefined when there are none.
QCborValue jsonAliases(const Aliases& aliases);
QCborValue jsonAliases(const QStringList& aliases);

} // namespace playbench
