#pragma once

#include "core/common/cancelled.h"

#include <QHash>
#include <QStringList>

/// What Qt's JSON parser does not tell: the line of a value, and whether a field is repeated.
namespace playbench {

QString fieldPath(const QString& parent, QStringView key);
QString itemPath(const QString& parent, qsizetype index);

struct JsonPlaces {
    QHash<QString, int> lines;
    QString repeatedPath; ///< The first field that an object has twice.
    int repeatedLine = 0;
};

/// `json` must be valid. Paths look like "lanes[0].horde".
JsonPlaces findPlaces(QStringView json, const QStringList& paths, const Cancelled& cancelled = {});

} // namespace playbench
