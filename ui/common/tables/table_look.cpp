#include "ui/common/tables/table_look.h"

namespace playbench {
namespace {

Table asList(const QStringList& leftOut, const Table& table) {
    if (table.rowCount == 0)
        return table;
    const Row values = table.row(0);
    std::vector<Column> kept;
    std::vector<Row> lines;
    for (size_t column = 0; column < values.size(); ++column) {
        if (leftOut.contains(table.columns[column].name))
            continue;
        kept.push_back(table.columns[column]);
        lines.push_back({kept.back().title, values[column]});
    }
    Table list = makeTable({{"figure", ColumnType::Text, Message::tr("Figure")},
                            {"value", ColumnType::Number, Message::tr("Value")}},
                           std::move(lines));
    list.explain = [kept](qint64 line, const QString&) { return kept[line].help; };
    if (table.subject)
        list.subject = [table, kept](qint64 line, const QString&) {
            return table.subject(0, kept[line].name);
        };
    return list;
}

} // namespace

TableLook listLook(const QStringList& leftOut) {
    return {.reshape = std::bind_front(asList, leftOut)};
}

} // namespace playbench
