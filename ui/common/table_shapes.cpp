#include "ui/common/table_shapes.h"

namespace playbench {
namespace {

Table asList(const Table& table) {
    const Row values = table.row(0);
    std::vector<Row> lines;
    for (size_t column = 0; column < values.size(); ++column)
        lines.push_back({table.columns[column].title, values[column]});
    Table list = makeTable({{"figure", ColumnType::Text, Message::tr("Figure")},
                            {"value", ColumnType::Number, Message::tr("Value")}},
                           std::move(lines));
    list.explain = [columns = table.columns](qint64 line, const QString&) { return columns[line].help; };
    return list;
}

} // namespace

ResultsPanel::Look listLook() {
    return {.reshape = asList};
}

} // namespace playbench
