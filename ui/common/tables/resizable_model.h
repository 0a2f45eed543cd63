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
        if (rows < rows_) {
            beginRemoveRows({}, rows, rows_ - 1);
            rows_ = rows;
            endRemoveRows();
        }
        swap();
        if (rows_ > 0 && columnCount() > 0)
            emit dataChanged(index(0, 0), index(rows_ - 1, columnCount() - 1));
        if (rows > rows_) {
            beginInsertRows({}, rows_, rows - 1);
            rows_ = rows;
            endInsertRows();
        }
    }

    /// Only between beginResetModel and endResetModel.
    void resetRowCount(int rows) { rows_ = rows; }

private:
    int rows_ = 0;
};

} // namespace playbench
