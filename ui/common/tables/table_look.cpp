#include "ui/common/tables/table_look.h"

namespace playbench {
namespace {

Table asList(const Table& table) {
    if (table.rowCount == 0)
        return table;
    const Row values = table.row(0);
    std::vector<Row> lines;
    for (size_t column = 0; column < values.size(); ++column)
        lines.push_back({table.columns[column].title, values[column]});
    Table list = makeTable({{"figure", ColumnType::Text, Message::tr("Figure")},
                            {"value", ColumnType::Number, Message::tr("Value")}},
                           std::move(lines));
    list.explain = [columns = table.columns](qint64 line, const QString&) { return columns[line].help; };
    if (table.subject)
        list.subject = [table](qint64 line, const QString&) {
            return table.subject(0, table.columns[line].name);
        };
    return list;
}

} // namespace

TableLook withheldLook(const Message& reason) {
    return {.make = [reason](const Cancelled&) { return Table{.note = reason}; }};
}

TableLook listLook() {
    return {.reshape = asList};
}

} // namespace playbench
