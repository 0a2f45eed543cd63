#include "ui/shell/main_window.h"

#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/layouts.h"
#include "ui/shell/csv_export.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/file_watcher.h"
#include "ui/shell/help.h"
#include "ui/shell/pages.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>

namespace playbench {
namespace {

/// What is selected in the label or field that has the focus.
QString selectedText() {
    const QWidget* focused = QApplication::focusWidget();
    if (const auto* label = qobject_cast<const QLabel*>(focused))
        return label->selectedText()
            .replace(QChar::LineSeparator, '\n')
            .replace(QChar::ParagraphSeparator, '\n');
    const auto* field = qobject_cast<const QLineEdit*>(focused);
    // A number box or an editable list has its field inside it.
    if (!field && focused && focused->testAttribute(Qt::WA_InputMethodEnabled))
        field = focused->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
    return field ? field->selectedText() : QString();
}

} // namespace

MainWindow::MainWindow(const std::vector<Kind>& games)
    : games_(games), tabs_(new QTabBar), stack_(new QStackedWidget), files_(new FileActions(*this)) {
    setWindowIcon(spriteIcon(":/icons/app"));
    setAcceptDrops(true);
    setCentralWidget(stack_);
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->setSizeGripEnabled(false);
    setMinimumWidth(leastWindowWidth());
    resize(1280, 800);

    for (const Kind& kind : games_)
        tabs_->addTab(lineIcon(kind.name), kind.title.translated());

    makeFileMenu();
    makeEditMenu();
    menuBar()->addMenu(
        makeLiveMenu(this, Ui::tr("E&xamples"), [this](QMenu& menu) { fillExamplesMenu(menu); }));
    makeViewMenu();
    makeHelpMenu();
    makeTopBar();

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) { showPage(pageFor(games_[index])); });
    showPage(pageFor(games_.front()));
}

MainWindow::~MainWindow() {
    // The pages' histories must leave the group while the actions that watch it are whole.
    qDeleteAll(pages_);
}

int MainWindow::tabOf(const Page& page) const {
    return static_cast<int>(std::ranges::find(games_, page.objectName(), &Kind::name) - games_.begin());
}

void MainWindow::addPage(Page* page) {
    DocumentBase& document = page->baseDocument();
    pages_ << page;
    stack_->addWidget(page);

    histories_.addStack(&document.history());
    new FileWatcher(*page, *files_);
    if (!document.kind().examples.empty())
        FileActions::loadExample(*page, document.kind().examples.front().name);

    connect(&document, &DocumentBase::statusChanged, this, &MainWindow::updateTitles);
    connect(page, &Page::statusChanged, statusBar(),
            [this](const QString& text) { statusBar()->showMessage(text); });
    connect(page, &Page::importRequested, this,
            [this](const ImportRequest& request) { files_->import(request); });
    connect(page, &Page::scenarioRead, this,
            [this](const AnyScenario& scenario, const Origin& origin) { files_->adopt(scenario, origin); });
    connect(page, &Page::exampleWanted, this,
            [this, page](const QString& name) { files_->openExample(*page, name); });
    connect(page, &Page::exportRequested, this, [page] { exportTableInView(*page); });
    emit pageMade(page);
}

Page& MainWindow::currentPage() const {
    return *pages_[stack_->currentIndex()];
}

QList<Page*> MainWindow::allPages() {
    QList<Page*> pages;
    for (const Kind& kind : games_)
        pages << &pageFor(kind);
    return pages;
}

void MainWindow::onEachPage(const QObject* context, const std::function<void(Page*)>& visit) {
    std::ranges::for_each(pages_, visit);
    connect(this, &MainWindow::pageMade, context, visit);
}

Page& MainWindow::pageFor(const Kind& kind) {
    if (std::ranges::count(pages_, kind.name, &QObject::objectName) == 0)
        addPage(makePage(kind));
    return **std::ranges::find(pages_, kind.name, &QObject::objectName);
}

void MainWindow::showPage(Page& page) {
    stack_->setCurrentWidget(&page);
    tabs_->setCurrentIndex(tabOf(page));
    histories_.setActiveStack(&page.baseDocument().history());
    statusBar()->clearMessage();
    updateTitles();
}

void MainWindow::makeFileMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&File"));
    const auto add = [&](const QString& name, const QString& text, const QString& icon,
                         const QKeySequence& keys, const Callback& run) {
        menu->addAction(makeAction(this, name, text, icon, keys, run));
    };
    add("new", Ui::tr("&New"), "new", QKeySequence::New, [this] { files_->startNew(currentPage()); });
    add("open", Ui::tr("&Open…"), "open", QKeySequence::Open, [this] { files_->askAndOpen(); });
    QMenu* recent =
        makeLiveMenu(this, Ui::tr("Open &recent"), [this](QMenu& list) { files_->fillRecentMenu(list); });
    recent->setObjectName("recent");
    menu->addMenu(recent);
    menu->addSeparator();
    add("save", Ui::tr("&Save"), "save", QKeySequence::Save, [this] { files_->save(currentPage()); });
    add("saveAs", Ui::tr("Save &as…"), "save-as", Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [this] { files_->saveAs(currentPage()); });
    menu->addSeparator();
    add("import", Ui::tr("&Import…"), "import", Qt::CTRL | Qt::Key_I, [this] { files_->askAndImport(); });
    add("export", Ui::tr("&Export CSV…"), "export", Qt::CTRL | Qt::Key_E,
        [this] { exportTableInView(currentPage()); });
    add("exportAll", Ui::tr("Export all &tables…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_E,
        [this] { exportAllTables(currentPage()); });
    menu->addSeparator();
    add("quit", Ui::tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::makeEditMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Edit"));
    QAction* undo = makeAction(this, "undo", {}, "undo", QKeySequence::Undo, [this] { histories_.undo(); });
    QAction* redo = makeAction(this, "redo", {}, "redo", {}, [this] { histories_.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto nameSteps = [=, this] {
        const auto show = [](QAction* action, bool isPossible, const QString& text) {
            action->setEnabled(isPossible);
            action->setText(plainCaption(text));
            action->setToolTip(plainToolTip(text));
        };
        show(undo, histories_.canUndo(),
             histories_.canUndo() ? Ui::tr("Undo: %1").arg(histories_.undoText()) : Ui::tr("Undo"));
        show(redo, histories_.canRedo(),
             histories_.canRedo() ? Ui::tr("Redo: %1").arg(histories_.redoText()) : Ui::tr("Redo"));
    };
    connect(&histories_, &QUndoGroup::indexChanged, undo, nameSteps);
    nameSteps();
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addActions(
        {makeAction(this, "cut", Ui::tr("Cu&t"), "cut", QKeySequence::Cut, [this] { currentPage().cut(); }),
         makeAction(this, "copy", Ui::tr("&Copy"), "copy", QKeySequence::Copy, [this] { copy(); }),
         makeAction(this, "paste", Ui::tr("&Paste"), "paste", QKeySequence::Paste, [this] { paste(); })});
    menu->addSeparator();
    menu->addAction(makeAction(this, "find", Ui::tr("&Filter the table"), "search", QKeySequence::Find,
                               [this] { currentPage().openFilter(); }));
}

void MainWindow::makeViewMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&View"));
    for (int index = 0; index < tabs_->count(); ++index) {
        const Kind& kind = games_[index];
        menu->addAction(makeAction(this, "show-" + kind.name, kind.title.translated(), kind.name,
                                   Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                                   [this, &kind] { showPage(pageFor(kind)); }));
    }
    menu->addSeparator();
    menu->addAction(makeAction(this, "fullScreen", Ui::tr("&Full screen"), "fit", Qt::Key_F11,
                               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }));
    menu->addAction(makeAction(this, "present", Ui::tr("&Present the exercise"), "exercise", Qt::Key_F5,
                               [this] { currentPage().present(); }));
    addPreferenceActions(*menu, *this);
}

void MainWindow::makeHelpMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Help"));
    menu->addActions(
        {makeAction(this, "manual", Ui::tr("&Manual for this tab"), "help", Qt::Key_F1,
                    [this] { showManual(this, currentPage().manualPage()); }),
         makeAction(this, "forTeachers", Ui::tr("For &teachers"), {}, {},
                    [this] {
                        //: The name of the manual's page in this language.
                        showManual(this, Ui::tr("teachers"));
                    }),
         makeAction(this, "shortcuts", Ui::tr("&Keyboard shortcuts"), {}, {},
                    [this] { showShortcuts(*this); }),
         makeAction(this, "about", Ui::tr("&About Playbench"), "info", {}, [this] { showAbout(this); })});
}

void MainWindow::makeTopBar() {
    QToolBar* bar = addToolBar(Ui::tr("Main toolbar"));
    bar->setObjectName("topBar");
    bar->setMovable(false);
    tabs_->setObjectName("games");
    tabs_->setAccessibleName(Ui::tr("Games"));
    tabs_->setIconSize({20, 20});
    tabs_->setUsesScrollButtons(false);
    bar->addWidget(tabs_);
    QWidget* gap = makeRow({nullptr});
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    const auto buttonFor = [this](const char* name) {
        return makeToolButton(findChild<QAction*>(name, Qt::FindDirectChildrenOnly));
    };
    for (const char* name : {"new", "open", "save", "undo", "redo"})
        bar->addWidget(buttonFor(name));
    bar->addSeparator();
    worded_ = {makeMenuButton("examples", Ui::tr("Examples"), "examples",
                              [this](QMenu& menu) { fillExamplesMenu(menu); }),
               buttonFor("import"), buttonFor("export")};
    worded_.first()->setToolTip(Ui::tr("Examples"));
    for (QToolButton* button : std::as_const(worded_))
        bar->addWidget(button);
}

/// Words give way before any button is pushed out of sight.
void MainWindow::fitTopBar() {
    const QWidget* bar = tabs_->parentWidget();
    for (QToolButton* button : std::as_const(worded_))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const int index : {1, 2, 0}) {
        // Or it would go by its size before the tabs' text changed.
        bar->layout()->invalidate();
        if (bar->sizeHint().width() > width())
            worded_[index]->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    fitTopBar();
    QMainWindow::resizeEvent(event);
}

void MainWindow::changeEvent(QEvent* event) {
    // Queued, since the buttons hear of a new theme after the window does.
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, &MainWindow::fitTopBar, Qt::QueuedConnection);
    QMainWindow::changeEvent(event);
}

void MainWindow::fillExamplesMenu(QMenu& menu) {
    for (const Example& example : currentPage().baseDocument().kind().examples)
        menu.addAction(example.title.translated(), this,
                       [this, name = example.name] { files_->openExample(currentPage(), name); })
            ->setObjectName(example.name);
    currentPage().extendExamples(menu);
}

void MainWindow::copy() {
    if (const QString text = selectedText(); !text.isEmpty())
        QApplication::clipboard()->setText(text);
    else if (auto* table = qobject_cast<TableView*>(QApplication::focusWidget()))
        table->copy();
    else if (!currentPage().copy())
        currentPage().results().view().copy();
}

void MainWindow::paste() {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    if (data && (data->hasUrls() || !currentPage().paste(data->text())))
        files_->import(*data);
}

void MainWindow::updateTitles() {
    for (const Page* page : std::as_const(pages_)) {
        const DocumentBase& document = page->baseDocument();
        tabs_->setTabText(tabOf(*page),
                          document.kind().title.translated() + (document.isModified() ? " •" : ""));
    }
    const DocumentBase& document = currentPage().baseDocument();
    setWindowTitle(QString(document.origin().title).replace("[*]", "[*][*]") + "[*] — Playbench");
    setWindowModified(document.isModified());
    fitTopBar();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    event->setAccepted(std::ranges::all_of(pages_, [this](Page* page) { return files_->mayDiscard(*page); }));
    if (event->isAccepted())
        emit closing();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    files_->import(*event->mimeData());
}

} // namespace playbench
