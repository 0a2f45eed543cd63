#pragma once

#include "core/common/cancelled.h"
#include "core/common/result.h"

#include <any>
#include <functional>
#include <memory>

namespace playbench {

/// A Mark is a short code, such as a finishing position.
enum class ColumnType { Text, Number, Flag, Mark };

struct Column {
    QString name; ///< The CSV header, never translated.
    ColumnType type = ColumnType::Text;
    Message title;
    Message help; ///< The rule behind the column.
};

using Row = std::vector<Cell>;

/// A result. Rows are made on demand, so a million cost nothing until they are read.
struct Table {
    std::vector<Column> columns;
    qint64 rowCount = 0;
    std::function<Row(qint64)> row;
    bool hasHeader = true;
    Message note;       ///< Why the table is empty or cut short.
    bool isCut = false; ///< More rows exist than the limit let through.

    /// Why a cell is what it is, where that needs saying. May be empty.
    std::function<Message(qint64 row, const QString& column)> explain;

    /// Fixed words by which a view can colour a cell. May be empty.
    std::function<QStringList(qint64 row, const QString& column)> tags;

    /// What a row, or its cell in `column`, is about: a value of the game's own type. May be empty.
    std::function<std::any(qint64 row, const QString& column)> subject;

    /// A default `Subject` when the table does not say.
    template <class Subject>
    [[nodiscard]] Subject subjectAt(qint64 rowIndex, const QString& column = {}) const {
        const std::any found =
            subject && rowIndex >= 0 && rowIndex < rowCount ? subject(rowIndex, column) : std::any();
        return found.type() == typeid(Subject) ? std::any_cast<const Subject&>(found) : Subject();
    }

    /// -1 when there is no such column.
    [[nodiscard]] int columnIndex(const QString& name) const;
    /// None, or 0, when there is no such cell.
    [[nodiscard]] Cell cell(qint64 rowIndex, const QString& column) const;
    [[nodiscard]] qint64 integer(qint64 rowIndex, const QString& column) const;
};

Table makeTable(std::vector<Column> columns, std::vector<Row> rows);
/// Each row's subject is its problem's anchor.
Table problemsTable(const Problems& problems);

/// `subjects` has one for each row.
template <class Subject>
Table withSubjects(Table table, std::vector<Subject> subjects) {
    table.subject = [shared = std::make_shared<const std::vector<Subject>>(std::move(subjects))](
                        qint64 row, const QString&) { return (*shared)[row]; };
    return table;
}

/// A named table that is yet to be computed. It owns what it needs, so any thread may make it.
struct TableSource {
    QString name;
    Message title;
    std::function<Table(const Cancelled&)> make;
};

using TableSources = std::vector<TableSource>;

/// A TableSource's `make` that calls `function(*subject, arguments...)`, adding Cancelled if it takes one.
template <class Function, class Subject, class... Arguments>
auto deferred(Function function, std::shared_ptr<const Subject> subject, Arguments... arguments) {
    return [=]([[maybe_unused]] const Cancelled& cancelled) {
        if constexpr (std::invocable<Function, const Subject&, Arguments..., const Cancelled&>)
            return function(*subject, arguments..., cancelled);
        else
            return function(*subject, arguments...);
    };
}

/// Null when there is no such table.
const TableSource* findTable(const TableSources& sources, const QString& name);
QStringList tableNames(const TableSources& sources);

} // namespace playbench
