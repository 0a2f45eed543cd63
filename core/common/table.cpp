#include "core/common/table.h"

#include <algorithm>
#include <memory>

namespace playbench {

int Table::columnIndex(const QString& name) const {
    const auto found = std::ranges::find(columns, name, &Column::name);
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

Cell Table::cell(qint64 rowIndex, const QString& column) const {
    const int index = columnIndex(column);
    return index < 0 || rowIndex < 0 || rowIndex >= rowCount ? Cell() : row(rowIndex)[index];
}

qint64 Table::integer(qint64 rowIndex, const QString& column) const {
    const Cell value = cell(rowIndex, column);
    return value.as<qint64>() ? *value.as<qint64>() : 0;
}

Table makeTable(std::vector<Column> columns, std::vector<Row> rows) {
    const auto shared = std::make_shared<const std::vector<Row>>(std::move(rows));
    return {std::move(columns), std::ssize(*shared), [shared](qint64 index) { return (*shared)[index]; }};
}

Table problemsTable(const Problems& problems) {
    std::vector<Row> rows;
    std::vector<QList<int>> anchors;
    for (const Problem& problem : problems) {
        rows.push_back(
            {tokenOf(severityTokens(), problem.severity), problem.code, problem.where, problem.message});
        anchors.push_back(problem.anchor);
    }
    Table table = makeTable({{"severity", ColumnType::Text, Message::tr("Severity")},
                             {"code", ColumnType::Text, Message::tr("Code"),
                              Message::tr("A fixed name for this kind of problem.")},
                             {"where", ColumnType::Text, Message::tr("Where")},
                             {"message", ColumnType::Text, Message::tr("What")}},
                            std::move(rows));
    if (problems.empty())
        table.note = Message::tr("Nothing is wrong or in doubt.");
    return withSubjects(std::move(table), std::move(anchors));
}

const TableSource* findTable(const TableSources& sources, const QString& name) {
    const auto found = std::ranges::find(sources, name, &TableSource::name);
    return found == sources.end() ? nullptr : &*found;
}

QStringList tableNames(const TableSources& sources) {
    QStringList names;
    for (const TableSource& source : sources)
        names << source.name;
    return names;
}

} // namespace playbench
