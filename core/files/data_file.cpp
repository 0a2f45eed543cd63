#include "core/files/data_file.h"

#include "core/files/sheet.h"

namespace playbench {

std::vector<DataRow> readDataFile(const QString& name) {
    return parseDataRows(readFile(":/data/" + name + ".csv")->bytes);
}

std::vector<DataRow> parseDataRows(const QByteArray& csv) {
    const TextFile file = *decodeText({{}, csv});
    const SheetRows rows = *splitRows(file, u',', std::numeric_limits<int>::max());
    std::vector<DataRow> records(rows.size() - 1);
    for (size_t row = 1; row < rows.size(); ++row)
        for (qsizetype column = 0; column < rows[0].cells.size(); ++column)
            records[row - 1].insert(rows[0].cells[column], rows[row].cells.value(column));
    return records;
}

} // namespace playbench
