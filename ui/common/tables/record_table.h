#pragma once

#include "ui/common/tables/resizable_model.h"
#include "ui/common/tables/table_view.h"

#include <functional>

namespace playbench {

/// One column of editable records. The functions read from and commit to the document, which the model never
/// copies.
struct RecordColumn {
    enum Editor { Text, Number, Flag, Choice, Suggest };

    QString title;
    Editor editor = Text;
    /// Text for Text and Suggest, a bool for Flag, and an int for Number and for the index of a Choice.
    std::function<QVariant(int row)> get;
    std::function<void(int row, const QVariant& value)> set; ///< Empty for a column that cannot be edited.
    int least = 0;
    int most = 0;
    std::function<QStringList(int row)> choices; ///< For Choice and Suggest.
    QString help;
    std::function<QVariant(int row, int role)> decorate;
};

class RecordModel : public ResizableModel {
    Q_OBJECT

public:
    RecordModel(std::vector<RecordColumn> columns, std::function<int()> count, QObject* parent);

    /// Call after the records changed.
    void refresh();
    [[nodiscard]] const RecordColumn& column(int index) const { return columns_[index]; }

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    /// Between a change and its refresh, the view may still ask for rows that are gone.
    [[nodiscard]] bool exists(const QModelIndex& index) const {
        return index.isValid() && index.row() < count_();
    }

    std::vector<RecordColumn> columns_;
    std::function<int()> count_;
};

/// A table of editable records, with the right editor for each column.
class RecordTable : public TableView {
    Q_OBJECT

public:
    RecordTable(const QString& name, const QString& label, std::vector<RecordColumn> columns,
                std::function<int()> count);

    void refresh();
    /// -1 when there is none.
    [[nodiscard]] int currentRow() const;
    void goTo(int row, int column = 0);

    /// Returns the table above an Add and a Remove button, and `more`. A new row is opened for typing.
    QWidget* withButtons(const QString& addText, const std::function<void()>& add,
                         const std::function<void(int row)>& remove, QWidget* more = nullptr);

signals:
    void deletePressed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    RecordModel* model_;
};

} // namespace playbench
