#include "ui/shell/export/table_dialog.h"

#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/screen_fit.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>

namespace playbench {
namespace {

QDialogButtonBox* makeSaveButtons(QDialog& dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Ui::tr("Save…"));
    buttons->button(QDialogButtonBox::Ok)->setProperty("role", "primary");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

/// The first rows, with the headings and the text that the file will have.
Table previewOf(const Table& table) {
    constexpr qint64 mostRows = 8;
    constexpr size_t mostColumns = 100;
    Table preview{.rowCount = std::min(table.rowCount, mostRows), .hasHeader = table.hasHeader};
    for (size_t column = 0; column < std::min(table.columns.size(), mostColumns); ++column)
        preview.columns.push_back({table.columns[column].name, table.columns[column].type,
                                   Message::verbatim(table.columns[column].name)});
    preview.row = [make = table.row, width = preview.columns.size()](qint64 index) {
        Row row = make(index);
        row.resize(width);
        for (Cell& cell : row)
            cell = fixedText(cell);
        return row;
    };
    return preview;
}

class TableDialog : public QDialog {
public:
    explicit TableDialog(Page& page) : QDialog(&page), results_(page.results()), source_(page.tableInView()) {
        setObjectName("exportDialog");
        setWindowTitle(Ui::tr("Export: %1").arg(source_.title.translated()));
        view_->setModel(&model_);
        view_->setSelectionMode(QAbstractItemView::NoSelection);
        count_->setObjectName("rowCount");
        caution_->setObjectName("exportCaution");
        QWidget* rows = makeColumn({view_});
        showJobOver(rows, job_, "exportJob", Ui::tr("Working it out…"));

        auto* layout = new QVBoxLayout(this);
        layout->addWidget(asShown_);
        layout->addWidget(allData_);
        layout->addWidget(rows, 1);
        layout->addWidget(count_);
        layout->addWidget(caution_);
        layout->addWidget(buttons_);
        resize(fontMetrics().height() * 40, fontMetrics().height() * 25);
        fitOnScreen(*this);

        const bool isOnScreen =
            page.showsResults() && !results_.isStopped() && results_.lookOf(source_.name).withheld.isEmpty();
        asShown_->setEnabled(isOnScreen);
        const bool wantsShown = isOnScreen && (results_.isArranged() || page.showsThePast() ||
                                               results_.lookOf(source_.name).hasOwnFigures);
        (wantsShown ? asShown_ : allData_)->setChecked(true);
        connect(asShown_, &QRadioButton::toggled, this, &TableDialog::prepare);
        connect(&results_, &ResultsPanel::tableShown, this, [this] {
            if (asShown_->isChecked())
                prepare();
        });
        prepare();
    }

    [[nodiscard]] const Table& table() const { return table_; }

private:
    /// Nothing can be saved until the whole table is there.
    void prepare() {
        job_.cancel();
        model_.setTable({});
        count_->setText(Ui::tr("Not finished yet."));
        caution_->clear();
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(false);
        if (allData_->isChecked())
            job_.run(source_.make, [this](Table table) { offer(std::move(table)); });
        else if (results_.isFinal())
            offer(results_.asShown());
    }

    void offer(Table table) {
        table_ = std::move(table);
        model_.setTable(previewOf(table_));
        view_->fitColumns(TableView::Exactly);
        view_->setPlaceholder(table_.note.translated());
        const qint64 whole = asShown_->isChecked() ? results_.table().rowCount : table_.rowCount;
        if (table_.rowCount == 0)
            count_->setText(Ui::tr("There are no rows to export."));
        else if (table_.rowCount < whole)
            count_->setText(
                Message::tr("Rows: %1, filtered from %2.").with(table_.rowCount, whole).translated());
        else
            count_->setText(Message::tr("Rows: %1.").with(table_.rowCount).translated());
        if (table_.isCut)
            caution_->setText(Ui::tr("This table is cut short.") + ' ' + table_.note.translated());
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(table_.rowCount > 0);
        buttons_->button(QDialogButtonBox::Ok)->setDefault(true);
    }

    const ResultsPanel& results_;
    TableSource source_;
    Table table_;
    TableModel model_;
    LatestJob job_;
    QRadioButton* asShown_ =
        named(new QRadioButton(Ui::tr("As shown: the filter, order, columns and language on screen")),
              "asShown", Ui::tr("As shown"));
    QRadioButton* allData_ =
        named(new QRadioButton(Ui::tr("All data: every row and column, under fixed English names")),
              "allData", Ui::tr("All data"));
    TableView* view_ = new TableView("exportPreview", Ui::tr("The first rows"));
    QLabel* count_ = makeLabel({}, "strong");
    QLabel* caution_ = makeWrappedLabel({}, "caution");
    QDialogButtonBox* buttons_ = makeSaveButtons(*this);
};

} // namespace

std::optional<Table> askTableToExport(Page& page) {
    TableDialog dialog(page);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.table()) : std::nullopt;
}

TableSources askTablesToExport(Page& page) {
    const TableSources sources = page.tablesToExport();
    QDialog dialog(&page);
    dialog.setObjectName("exportAllDialog");
    dialog.setWindowTitle(Ui::tr("Export all tables"));
    auto* list = named(new QListWidget, "tablesToExport", Ui::tr("Tables"));
    for (const TableSource& source : sources) {
        // What the window finds too slow to show could hold up all the others for hours.
        const bool isSlow = !page.results().lookOf(source.name).withheld.isEmpty();
        const QString title = source.title.translated();
        auto* item = new QListWidgetItem(isSlow ? Ui::tr("%1 (may take hours)").arg(title) : title, list);
        item->setCheckState(isSlow ? Qt::Unchecked : Qt::Checked);
    }
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeWrappedLabel(Ui::tr("Each goes into a file of its own, with all its data.")));
    layout->addWidget(list, 1);
    layout->addWidget(makeSaveButtons(dialog));
    dialog.resize(dialog.fontMetrics().height() * 24, dialog.fontMetrics().height() * 22);
    fitOnScreen(dialog);

    TableSources ticked;
    if (dialog.exec() != QDialog::Accepted)
        return ticked;
    for (int row = 0; row < list->count(); ++row)
        if (list->item(row)->checkState() == Qt::Checked)
            ticked.push_back(sources[row]);
    return ticked;
}

} // namespace playbench
