#pragma once

#include "core/files/preview.h"

#include <QTableWidget>

namespace playbench {

/// An input's first cells, with a list above each column for its role. A board's cells are tinted by what
/// they become.
class SourceTable : public QTableWidget {
public:
    /// `changed` runs after the user has altered `columns`, which must outlive the table.
    SourceTable(const SourceView& view, ColumnChoices& columns, const std::function<void()>& changed);

private:
    void addRoles(ColumnChoices& columns, const std::function<void()>& changed);
    void assign(int column, const QString& role, ColumnChoices& columns) const;
    [[nodiscard]] QString referenceTo(int column) const;

    SourceView view_;
};

} // namespace playbench
