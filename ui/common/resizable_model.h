#pragma once

#include <QAbstractTableModel>

namespace playbench {

/// A table model whose contents change without a reset, so that selection, scrolling and open editors
/// survive.
class ResizableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : rows_;
    }

protected:
    /// Announces that there are now `rows` rows, any of which may differ. `swap` puts the new contents in
    /// place.
    template <class Swap>
    void changeContents(int rows, Swap swap) {
        const int before = rows_;
        if (rows < before)
            beginRemoveRows({}, rows, before - 1);
        else if (rows > before)
            beginInsertRows({}, before, rows - 1);
        swap();
        rows_ = rows;
        if (rows < before)
            endRemoveRows();
        else if (rows > before)
            endInsertRows();
        if (rows > 0 && columnCount() > 0)
            emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
    }

    /// Only between beginResetModel and endResetModel.
    void resetRowCount(int rows) { rows_ = rows; }

private:
    int rows_ = 0;
};

} // namespace playbench
