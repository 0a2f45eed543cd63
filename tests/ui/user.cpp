#include "tests/ui/user.h"

#include "ui/common/widgets/layouts.h"
#include "ui/shell/file_actions.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

namespace playbench::test {
namespace {

void followPath(const QStringList& path) {
    for (const QString& step : path) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu ? menu->actions() : QList<QAction*>();
        const auto action = std::ranges::find_if(actions, [&step](const QAction* each) {
            return each->objectName() == step || each->text().remove('&').startsWith(step);
        });
        if (action == actions.end()) {
            while (QApplication::activePopupWidget())
                QApplication::activePopupWidget()->close();
            QFAIL(qPrintable("There is no menu entry " + step));
        }
        menu->setActiveAction(*action);
        if (QApplication::activePopupWidget() == menu)
            QTest::keyClick(menu, Qt::Key_Return);
    }
}

void replaceText(QWidget& field, const QString& text) {
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
    if (QWidget* suggestions = QApplication::activePopupWidget())
        suggestions->close();
    QTest::keyClick(&field, Qt::Key_Return);
    User::settle();
}

class ModelWatcher : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* view = event->type() == QEvent::Show ? qobject_cast<QTableView*>(watched) : nullptr;
        if (view && view->model() && !view->model()->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(view->model(), view->model());
        return false;
    }
};

/// Tabs, tool windows and dialogs are all made late, so each table gets its tester as it first shows.
void testModelsAsTheyShow() {
    static auto* const watcher = new ModelWatcher(qApp);
    qApp->installEventFilter(watcher);
}

} // namespace

User::User(const QString& kind, Start start) {
    QSettings().clear();
    if (start == Start::SheetExamples)
        window.onEachPage(&window, [](Page* page) {
            if (const Kind& game = page->baseDocument().kind(); !game.sheets.empty())
                FileActions::loadExample(*page, game.sheets.front()->example);
        });
    testModelsAsTheyShow();
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    auto& tabs = find<QTabBar>("games");
    click(tabs, tabs.tabRect(static_cast<int>(kindNames().indexOf(kind))).center());

    QObject::connect(&dialogWatcher_, &QTimer::timeout, &window, [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->objectName() == "presentation")
            return;
        if (answers_.isEmpty() && dialog->objectName() == "importDialog") {
            ++previewsSeen;
            return acceptPreview(*dialog);
        }
        if (answers_.isEmpty()) {
            dialog->reject();
            QFAIL(qPrintable("An unexpected dialog: " + dialog->windowTitle()));
        }
        answers_.takeFirst()(*dialog);
    });
    dialogWatcher_.start(1);
}

User::~User() {
    QVERIFY2(hasAnsweredAll(), "An expected dialog never came");
}

void User::settle() {
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor([] { return !LatestJob::anyBusy(); }, 600'000));
}

void User::click(const QString& button) const {
    auto& widget = find<QAbstractButton>(button);
    QVERIFY2(widget.isVisible(), qPrintable(button));
    // A tick box only answers on its box and its words.
    click(widget, widget.inherits("QCheckBox") ? QPoint(8, widget.height() / 2) : widget.rect().center());
}

void User::click(QWidget& widget, QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if ((widget.focusPolicy() & Qt::ClickFocus) != 0)
        widget.setFocus();
    QTest::mouseClick(&widget, button, modifiers, point);
    settle();
}

void User::click(QAbstractItemView& view, int row, int column) {
    const QModelIndex index = view.model()->index(row, column);
    // In a small window the column may be under another of the table's tabs.
    auto* tabs = view.window()->findChild<QTabBar*>(view.objectName() + "Columns");
    for (int tab = 0; tabs && tab < tabs->count() && view.visualRect(index).isEmpty(); ++tab)
        click(*tabs, tabs->tabRect(tab).center());
    view.scrollTo(index);
    click(*view.viewport(), view.visualRect(index).center());
}

void User::hover(QWidget& widget, QPoint point, Qt::MouseButtons held) {
    QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, held, {});
    QCoreApplication::sendEvent(&widget, &move);
}

void User::drag(QWidget& source, QPoint from, QWidget& target, QPoint to,
                const std::function<void()>& beforeRelease, Qt::MouseButton button) {
    const QPoint end = source.mapFromGlobal(target.mapToGlobal(to));
    QTest::mousePress(&source, button, {}, from);
    hover(source, end, button);
    settle();
    if (beforeRelease)
        beforeRelease();
    QTest::mouseRelease(&source, button, {}, end);
    settle();
}

void User::press(const QString& keys) const {
    for (const QString& key : keys.split(' ')) {
        // With no window manager, nothing hands the keyboard back when a menu or dialog closes.
        if (QApplication::activeWindow() != &window) {
            window.window()->activateWindow();
            QVERIFY(QTest::qWaitFor([this] { return QApplication::activeWindow() == &window; }, 120'000));
        }
        QTest::keySequence(window.windowHandle(), QKeySequence(key));
        settle();
    }
}

void User::type(const QString& field, const QString& text) const {
    find(field).setFocus();
    replaceText(find(field), text);
}

void User::type(QAbstractItemView& view, int row, int column, const QString& text) {
    if (!view.indexWidget(view.model()->index(row, column))) {
        click(view, row, column);
        QTest::keyClick(&view, Qt::Key_F2);
    }
    QWidget* editor = view.indexWidget(view.model()->index(row, column));
    QVERIFY(editor);
    replaceText(*editor, text);
}

void User::choose(const QString& comboBox, const QString& item) const {
    auto& box = find<QComboBox>(comboBox);
    const int row = box.findText(item, Qt::MatchStartsWith);
    QVERIFY2(row >= 0, qPrintable(item));
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(row, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
}

void User::pick(const QStringList& path, const std::function<void()>& open) {
    QTimer watcher;
    QObject::connect(&watcher, &QTimer::timeout, [&] {
        if (!QApplication::activePopupWidget())
            return;
        watcher.stop();
        followPath(path);
    });
    watcher.start(0);
    open();
    QVERIFY(QTest::qWaitFor([&watcher] { return !watcher.isActive(); }, 120'000));
    settle();
}

void User::pickFrom(const QString& button, const QStringList& path) const {
    pick(path, [&] { QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton); });
}

void User::rightClick(QWidget& widget, QPoint point, const QStringList& path) {
    pick(path, [&] {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget.mapToGlobal(point));
        QCoreApplication::sendEvent(&widget, &event);
    });
}

void User::paste(const QString& text) const {
    QApplication::clipboard()->setText(text);
    if (QWidget* focused = window.focusWidget(); focused && focused->testAttribute(Qt::WA_InputMethodEnabled))
        focused->clearFocus();
    press("Ctrl+V");
    QCoreApplication::processEvents();
}

void User::onDialog(const std::function<void(QDialog&)>& answer) {
    answers_ << answer;
}

void User::acceptPreview(QDialog& dialog) {
    QPushButton* ok = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    if (ok->isEnabled())
        click(*ok, ok->rect().center());
    else
        dialog.reject();
}

void User::onFileDialog(const QString& path, int filter) {
    onDialog([=, this](QDialog& dialog) {
        auto& files = dynamic_cast<QFileDialog&>(dialog);
        files.selectNameFilter(files.nameFilters()[filter]);
        auto* name = files.findChild<QLineEdit*>("fileNameEdit");
        name->setText(QDir(folder.path()).filePath(path));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void User::onOverwrite(const QString& path) {
    onDialog([](QDialog& files) {
        dynamic_cast<QFileDialog&>(files).setOption(QFileDialog::DontConfirmOverwrite);
    });
    onFileDialog(path);
}

void User::onQuestion(QMessageBox::StandardButton button) {
    onDialog([button](QDialog& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    });
}

void User::unfold(QWidget& widget) {
    for (QWidget* inner = &widget; inner->parentWidget() && !inner->isWindow(); inner = inner->parentWidget())
        if (auto* fold = dynamic_cast<Fold*>(inner->parentWidget()); fold && inner->isHidden()) {
            fold->findChild<QToolButton*>({}, Qt::FindDirectChildrenOnly)->click();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
}

void User::setMode(Mode mode) const {
    auto& modes = find<QTabBar>("modes");
    click(modes, modes.tabRect(static_cast<int>(mode)).center());
}

void User::openFromLibrary(const QString& id) const {
    QTest::mouseClick(&find("library"), Qt::LeftButton);
    for (QListWidget* shelf :
         window.findChild<QStackedWidget*>()->currentWidget()->findChildren<QListWidget*>())
        for (int row = 0; row < shelf->count(); ++row)
            if (shelf->item(row)->data(Qt::UserRole) == id) {
                click(*shelf, row);
                return settle();
            }
    QFAIL(qPrintable("The Library has no " + id));
}

void User::openExample(const QString& name) const {
    window.files().openExample(page(), name);
    settle();
}

void User::showTable(const QString& name) const {
    for (const Mode mode : {Mode::Build, Mode::Exercise})
        if (!findTable(page().results().sources(), name))
            setMode(mode);
    QVERIFY2(findTable(page().results().sources(), name), qPrintable(name));
    auto& tabs = find<QTabBar>("resultTabs");
    const QString title = findTable(page().results().sources(), name)->title.translated();
    for (int tab = 0; tab < tabs.count(); ++tab)
        if (tabs.isTabVisible(tab) && tabs.tabText(tab) == title)
            return click(tabs, tabs.tabRect(tab).center());
    pickFrom("more", {name});
}

void User::onExport(const QString& path, const QString& choice, int filter) {
    onDialog([=, this](QDialog& dialog) {
        if (auto* button = dialog.findChild<QRadioButton*>(choice))
            button->click();
        settle();
        if (dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled())
            onFileDialog(path, filter);
        acceptPreview(dialog);
    });
}

QByteArray User::exportCsv(const QString& table, const QString& choice) {
    const Mode before = page().mode();
    showTable(table);
    const QString path = folder.filePath("export.csv");
    QFile::remove(path);
    onExport(path, choice);
    click("exportCsv");
    if (page().mode() != before)
        setMode(before);
    return QFile::exists(path) ? bytesOf(path) : QByteArray();
}

QString User::exported(const QString& table, const QString& column) {
    QStringList cells;
    const QByteArray csv = exportCsv(table);
    for (const DataRow& row : csv.isEmpty() ? std::vector<DataRow>() : rowsOf(csv))
        cells << row.value(column, "(no such column)");
    return cells.join('|');
}

QString User::text(const QString& label) const {
    if (const auto* value = qobject_cast<QPlainTextEdit*>(&find(label)))
        return value->toPlainText();
    auto* bar = qobject_cast<NoticeBar*>(&find(label));
    return bar ? bar->text() : find<QLabel>(label).text();
}

QString User::undoText() const {
    return page().baseDocument().history().undoText();
}

} // namespace playbench::test
