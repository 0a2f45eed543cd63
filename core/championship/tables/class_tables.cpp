#include "core/championship/tables/class_tables.h"

#include "core/championship/model/classes.h"
#include "core/championship/tables/tables.h"

namespace playbench::championship {
namespace {

/// Several classes' tables, which have the same columns, read as one.
struct Stack {
    QStringList classes;
    std::vector<Table> tables;

    /// Which table a row is from, and its row there.
    [[nodiscard]] std::pair<int, qint64> locate(qint64 row) const {
        int part = 0;
        while (row >= tables[part].rowCount)
            row -= tables[part++].rowCount;
        return {part, row};
    }
};

} // namespace

Table tableByClass(const Scenario& season, const QString& carClass, const TableMaker& make,
                   const Cancelled& cancelled) {
    if (!carClass.isEmpty())
        return make(inClass(season, carClass), cancelled);
    if (hasOverall(season))
        return make(season, cancelled);

    const auto stack = std::make_shared<Stack>(Stack{classesOf(season)});
    Table whole;
    for (const QString& each : std::as_const(stack->classes)) {
        stack->tables.push_back(make(inClass(season, each), cancelled));
        whole.rowCount += stack->tables.back().rowCount;
        whole.isCut |= stack->tables.back().isCut;
    }
    whole.columns = stack->tables.front().columns;
    whole.columns.push_back(columnsNamed({"class"}).front());
    whole.row = [stack](qint64 index) {
        const auto [part, row] = stack->locate(index);
        Row cells = stack->tables[part].row(row);
        cells.emplace_back(stack->classes[part]);
        return cells;
    };
    return whole;
}

} // namespace playbench::championship
