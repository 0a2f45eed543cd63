#pragma once

#include <QHash>
#include <QString>

#include <vector>

namespace playbench {

/// A row of a built-in CSV file, by column name.
using DataRow = QHash<QString, QString>;

/// For well-formed CSV with a header. Throws std::bad_optional_access on anything else.
std::vector<DataRow> parseDataRows(const QByteArray& csv);
/// The rows of resources/data/NAME.csv.
std::vector<DataRow> readDataFile(const QString& name);

} // namespace playbench
