#include "ui/shell/help.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/tables/table_model.h"
#include "ui/common/widgets/tool_window.h"
#include "ui/shell/main_window.h"
#include "ui/shell/manual.h"

#include <QDialog>
#include <QHeaderView>
#include <QMessageBox>

namespace playbench {
namespace {

void showOnce(QWidget* parent, const QString& title, QWidget* content, QSize size) {
    QDialog* window = makeToolWindow(parent, title, content, size);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
}

} // namespace

void showManual(QWidget* parent, const QString& page) {
    showOnce(parent, Ui::tr("Manual"), makeManual(page), QSize(58, 36) * parent->fontMetrics().height());
}

void showShortcuts(MainWindow& window) {
    std::vector<Row> rows;
    const auto addActions = [&rows](const QString& place, const QList<QAction*>& actions) {
        for (const QAction* action : actions)
            if (!action->shortcut().isEmpty())
                rows.push_back({place, action->shortcut().toString(QKeySequence::NativeText),
                                action->iconText().section(':', 0, 0)});
    };
    addActions(Ui::tr("Everywhere"), window.findChildren<QAction*>(Qt::FindDirectChildrenOnly));
    for (const Page* page : window.allPages()) {
        const QString place = page->baseDocument().kind().title.translated();
        addActions(place, page->findChildren<QAction*>());
        for (const auto& [keys, meaning] : page->stageKeys())
            rows.push_back({place, keys, meaning});
    }
    auto* view = new TableView("shortcuts", Ui::tr("Keyboard shortcuts"));
    auto* model = new TableModel(view);
    model->setTable(makeTable({{"where", ColumnType::Text, Message::tr("Where")},
                               {"keys", ColumnType::Text, Message::tr("Keys")},
                               {"action", ColumnType::Text, Message::tr("Action")}},
                              rows));
    view->setModel(model);
    view->fitColumns(TableView::Exactly);
    view->horizontalHeader()->setStretchLastSection(true);
    showOnce(&window, Ui::tr("Keyboard shortcuts"), view, {720, 560});
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, Ui::tr("About Playbench"),
        Ui::tr("Playbench %1\n\nFour programming exercises, made playable. It is an unofficial teaching and "
               "fan tool with art of its own, under the MIT licence. The games' names belong to their "
               "owners.\n\n"
               "Species and move figures come from @pkmn/dex (MIT). The Formula 1 rules were fitted "
               "against F1DB (CC BY 4.0).")
            .arg(PLAYBENCH_VERSION));
}

} // namespace playbench
