#include "ui/common/tables/record_table.h"

#include "core/common/cell.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/layouts.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace playbench {
namespace {

class RecordDelegate : public QStyledItemDelegate {
public:
    explicit RecordDelegate(RecordModel* model) : QStyledItemDelegate(model), model_(*model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex& index) const override {
        const RecordColumn& column = model_.column(index.column());
        QWidget* editor = nullptr;
        if (column.editor == RecordColumn::Number) {
            editor = makeSpinBox({}, column.title, column.least, column.most, [](int) {});
        } else if (column.editor == RecordColumn::Choice) {
            QComboBox* box = makeComboBox({}, column.title, column.choices(index.row()), [](int) {});
            connect(box, &QComboBox::activated, this, [this, box] {
                // The table may have closed it already, as the focus left.
                if (box->isVisible())
                    finish(box);
            });
            editor = box;
        } else {
            auto* edit = new QLineEdit;
            // Qt would cut a longer name from an old file, and then save the cut one.
            edit->setMaxLength(std::numeric_limits<int>::max());
            if (column.editor == RecordColumn::Suggest)
                suggest(edit, column.choices(index.row()));
            editor = edit;
        }
        editor->setParent(parent);
        return editor;
    }

    /// A choice has room for its drop-down's arrow.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const bool isChoice = model_.column(index.column()).editor == RecordColumn::Choice;
        return QStyledItemDelegate::sizeHint(option, index) +
               QSize(isChoice ? option.fontMetrics.height() : 0, 0);
    }

    /// The open list is as wide as its longest choice, while the box keeps to its cell.
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override {
        editor->setGeometry(option.rect);
        if (auto* box = qobject_cast<QComboBox*>(editor))
            box->view()->setMinimumWidth(box->sizeHint().width());
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (auto* box = qobject_cast<QComboBox*>(editor))
            box->setCurrentIndex(index.data(Qt::EditRole).toInt());
        else
            QStyledItemDelegate::setEditorData(editor, index);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        // A number box takes up what was typed only on Enter, or after the focus has already gone.
        if (auto* number = qobject_cast<QSpinBox*>(editor))
            number->interpretText();
        auto* box = qobject_cast<QComboBox*>(editor);
        if (!box)
            QStyledItemDelegate::setModelData(editor, model, index);
        else if (box->currentIndex() >= 0)
            model->setData(index, box->currentIndex());
    }

private:
    void finish(QWidget* editor) const {
        auto* self = const_cast<RecordDelegate*>(this);
        emit self->commitData(editor);
        emit self->closeEditor(editor);
    }

    void suggest(QLineEdit* edit, const QStringList& names) const {
        edit->setCompleter(makeCompleter(names, edit));
        // The open list hands Enter straight to the field, past the filter that would end the edit.
        connect(edit, &QLineEdit::returnPressed, this, [this, edit] {
            if (edit->completer()->popup()->isVisible())
                QMetaObject::invokeMethod(edit, [this, edit] { finish(edit); }, Qt::QueuedConnection);
        });
    }

    const RecordModel& model_;
};

} // namespace

RecordModel::RecordModel(std::vector<RecordColumn> columns, std::function<int()> count, QObject* parent)
    : ResizableModel(parent), columns_(std::move(columns)), count_(std::move(count)) {}

void RecordModel::refresh() {
    changeContents(count_(), [] {});
}

int RecordModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant RecordModel::data(const QModelIndex& index, int role) const {
    if (!exists(index))
        return {};
    const RecordColumn& column = columns_[index.column()];
    if (QVariant decoration = column.decorate ? column.decorate(index.row(), role) : QVariant();
        decoration.isValid())
        return decoration;
    if (column.editor == RecordColumn::Flag)
        return role == Qt::CheckStateRole
                   ? QVariant(column.get(index.row()).toBool() ? Qt::Checked : Qt::Unchecked)
                   : QVariant();
    if (role == Qt::DisplayRole && column.editor == RecordColumn::Choice)
        return shortened(column.choices(index.row()).value(column.get(index.row()).toInt()));
    if (role == Qt::DisplayRole && column.editor != RecordColumn::Number)
        return shortened(column.get(index.row()).toString());
    if (role == Qt::TextAlignmentRole && column.editor == RecordColumn::Number)
        return static_cast<int>(Qt::AlignCenter);
    return role == Qt::DisplayRole || role == Qt::EditRole ? column.get(index.row()) : QVariant();
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    const RecordColumn& column = columns_[section];
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter |
                                (column.editor == RecordColumn::Number ? Qt::AlignHCenter : Qt::AlignLeft));
    if (role == Qt::ToolTipRole)
        return plainToolTip(column.help);
    return role == Qt::DisplayRole ? column.title : QVariant();
}

Qt::ItemFlags RecordModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = ResizableModel::flags(index);
    if (!index.isValid() || !columns_[index.column()].set)
        return usual;
    return usual | (columns_[index.column()].editor == RecordColumn::Flag ? Qt::ItemIsUserCheckable
                                                                          : Qt::ItemIsEditable);
}

bool RecordModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!exists(index) || !columns_[index.column()].set)
        return false;
    const RecordColumn& column = columns_[index.column()];
    const QVariant next = role == Qt::CheckStateRole ? QVariant(value.toInt() == Qt::Checked) : value;
    // The records may have changed while the editor was open.
    if (column.editor == RecordColumn::Choice && next.toInt() >= column.choices(index.row()).size())
        return false;
    if (next != column.get(index.row()))
        column.set(index.row(), next);
    return true;
}

RecordTable::RecordTable(const QString& name, const QString& label, std::vector<RecordColumn> columns,
                         std::function<int()> count)
    : TableView(name, label), model_(new RecordModel(std::move(columns), std::move(count), this)) {
    setModel(model_);
    setItemDelegate(new RecordDelegate(model_));
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
}

void RecordTable::refresh() {
    const bool hadRows = model_->rowCount() > 0;
    model_->refresh();
    fitColumns(hadRows ? WidenOnly : Exactly);
}

int RecordTable::currentRow() const {
    return currentIndex().row();
}

void RecordTable::goTo(int row, int column) {
    setCurrentIndex(model_->index(row, column));
    scrollTo(currentIndex());
}

QWidget* RecordTable::withButtons(const QString& addText, const std::function<void()>& add,
                                  const std::function<void(int)>& remove, QWidget* more) {
    QPushButton* addButton = makeButton(objectName() + "Add", addText, "add", [this, add] {
        const int rows = model_->rowCount();
        add();
        if (model_->rowCount() == rows)
            return;
        goTo(model_->rowCount() - 1);
        setFocus();
        edit(currentIndex());
    });
    const auto removeCurrent = [this, remove] {
        if (currentRow() >= 0)
            remove(currentRow());
    };
    connect(this, &RecordTable::deletePressed, this, removeCurrent);
    QWidget* buttons = makeRow(
        {addButton,
         makeIconButton(objectName() + "Remove", Ui::tr("Remove the selected row"), "trash", removeCurrent),
         nullptr});
    if (more)
        buttons->layout()->addWidget(more);
    QWidget* panel = makeColumn({this, buttons});
    panel->setContentsMargins(0, 5, 0, 0);
    return panel;
}

void RecordTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete) && state() != EditingState)
        emit deletePressed();
    else
        TableView::keyPressEvent(event);
}

} // namespace playbench
