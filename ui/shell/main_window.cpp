#include "ui/shell/main_window.h"

#include "core/scenario/class_kind.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/layouts.h"
#include "ui/shell/export/csv_export.h"
#include "ui/shell/export/export_menu.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/file_watcher.h"
#include "ui/shell/help.h"
#include "ui/shell/library.h"
#include "ui/shell/pages.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QBoxLayout>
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
    qApp->installEventFilter(this);
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->setSizeGripEnabled(false);
    setMinimumWidth(leastWindowWidth());
    resize(1280, 800);

    for (const Kind& kind : games_)
        addTab(kind);

    makeFileMenu();
    makeEditMenu();
    makeViewMenu();
    makeHelpMenu();
    QWidget* centre = makeColumn({makeTopBar(), stack_});
    centre->layout()->setSpacing(0);
    setCentralWidget(centre);
    connect(tabs_, &QTabBar::tabBarClicked, this, &MainWindow::closeLibrary);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        showPage(pageFor(index < std::ssize(games_) ? games_[index] : classKind()));
    });
    showPage(pageFor(games_.front()));
}

MainWindow::~MainWindow() {
    // The pages' histories must leave the group while the actions that watch it are whole.
    qDeleteAll(pages_);
}

void MainWindow::addTab(const Kind& kind) {
    // The dot of unsaved work has its room from the start, so that the first edit does not move the tabs.
    auto* dot = new QLabel;
    dot->setFixedSize(fontMetrics().horizontalAdvance(u'•'), fontMetrics().height());
    tabs_->setTabButton(tabs_->addTab(lineIcon(kind.name), kind.title.translated()), QTabBar::RightSide, dot);
}

int MainWindow::tabOf(const Page& page) const {
    return static_cast<int>(std::ranges::find(games_, page.objectName(), &Kind::name) - games_.begin());
}

void MainWindow::addPage(Page* page) {
    DocumentBase& document = page->baseDocument();
    pages_ << page;
    // A class has no tab until there is one.
    if (tabOf(*page) == tabs_->count()) {
        addTab(document.kind());
        fitTopBar();
    }
    stack_->addWidget(page);

    histories_.addStack(&document.history());
    connect(&document, &DocumentBase::historySwapped, this, [this, &document] {
        histories_.addStack(&document.history());
        if (current_)
            histories_.setActiveStack(&current_->baseDocument().history());
    });
    new FileWatcher(*page, *files_);
    if (!document.kind().examples.empty())
        FileActions::loadExample(*page, document.kind().examples.front().name);

    for (const auto signal : {&DocumentBase::statusChanged, &DocumentBase::changed})
        connect(&document, signal, this, &MainWindow::updateTitles);
    connect(page, &Page::statusChanged, statusBar(),
            [this](const QString& text) { statusBar()->showMessage(text); });
    connect(page, &Page::importRequested, this,
            [this](const ImportRequest& request) { files_->import(request); });
    connect(page, &Page::scenarioRead, this,
            [this](const AnyScenario& scenario, const Origin& origin) { files_->adopt(scenario, origin); });
    connect(page, &Page::exampleWanted, this,
            [this, page](const QString& name) { files_->openExample(*page, name); });
    connect(page, &Page::classWanted, this,
            [this](const QString& path, const QString& sheet) { files_->markClass({path}, sheet); });
    connect(page, &Page::exportRequested, this, [page] { exportTableInView(*page); });
    emit pageMade(page);
}

Page& MainWindow::currentPage() const {
    return *current_;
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
        addPage(viewOf(kind).makePage());
    return **std::ranges::find(pages_, kind.name, &QObject::objectName);
}

void MainWindow::openLibrary() {
    if (library_)
        return;
    library_ = new Library(*this);
    stack_->addWidget(library_);
    stack_->setCurrentWidget(library_);
    library_->setFocus();
    // Undo must not change what cannot be seen.
    histories_.setActiveStack(nullptr);
}

void MainWindow::closeLibrary() {
    if (library_)
        showPage(*current_);
}

void MainWindow::showPage(Page& page) {
    current_ = &page;
    if (library_) {
        tabs_->setFocus();
        library_->hide();
        std::exchange(library_, nullptr)->deleteLater();
    }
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
    add("library", Ui::tr("&Library"), "examples", Qt::CTRL | Qt::Key_L,
        [this] { library_ ? closeLibrary() : openLibrary(); });
    menu->addSeparator();
    add("save", Ui::tr("&Save"), "save", QKeySequence::Save, [this] { files_->save(currentPage()); });
    add("saveAs", Ui::tr("Save &as…"), "save-as", Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [this] { files_->saveAs(currentPage()); });
    menu->addSeparator();
    const auto addExport = [this](const QString& name, const QString& text, const QString& icon,
                                  const QKeySequence& keys, void (*run)(Page&)) {
        exports_ << makeAction(this, name, text, icon, keys, [this, run] {
            closeLibrary();
            run(currentPage());
        });
    };
    addExport("exportTable", Ui::tr("This &table…"), "export", Qt::CTRL | Qt::Key_E, exportTableInView);
    addExport("exportAll", Ui::tr("&All tables…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_E, exportAllTables);
    addExport("copyPicture", Ui::tr("&Copy the picture"), "copy", Qt::CTRL | Qt::SHIFT | Qt::Key_C,
              copyPicture);
    addExport("savePicture", Ui::tr("Save the &picture…"), "image", {}, savePicture);
    addExport("copyText", Ui::tr("Copy as te&xt"), {}, {}, copyText);
    // The menu is only filled as it opens, and the shortcuts must work before that.
    addActions(exports_);
    menu->addMenu(makeLiveMenu(this, Ui::tr("&Export"), [this](QMenu& list) { fillExportMenu(list); }));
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
                               [this] { currentPage().results().openFilter(); }));
}

void MainWindow::makeViewMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&View"));
    for (int index = 0; index < std::ssize(games_); ++index) {
        const Kind& kind = games_[index];
        menu->addAction(makeAction(this, "show-" + kind.name, kind.title.translated(), kind.name,
                                   Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                                   [this, &kind] { showPage(pageFor(kind)); }));
    }
    menu->addSeparator();
    const QStringList modes{Ui::tr("Build"), Ui::tr("Play, or What if"), Ui::tr("Exercise")};
    for (int mode = 0; mode < modes.size(); ++mode)
        menu->addAction(makeAction(this, "mode" + QString::number(mode), modes[mode], {},
                                   Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + mode), [this, mode] {
                                       closeLibrary();
                                       currentPage().setMode(static_cast<Mode>(mode));
                                   }));
    menu->addSeparator();
    menu->addAction(makeAction(this, "fullScreen", Ui::tr("&Full screen"), "fit", Qt::Key_F11,
                               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }));
    menu->addAction(
        makeAction(this, "present", Ui::tr("&Present the exercise"), "exercise", Qt::Key_F5, [this] {
            closeLibrary();
            currentPage().present();
        }));
    addPreferenceActions(*menu, *this);
}

void MainWindow::makeHelpMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Help"));
    menu->addActions(
        {makeAction(this, "manual", Ui::tr("&Manual for this tab"), "help", Qt::Key_F1,
                    [this] { showManual(this, currentPage().manualPage()); }),
         makeAction(this, "forTeachers", Ui::tr("For &teachers"), {}, {},
                    [this] { showManual(this, "teachers"); }),
         makeAction(this, "shortcuts", Ui::tr("&Keyboard shortcuts"), {}, {},
                    [this] { showShortcuts(*this); }),
         makeAction(this, "about", Ui::tr("&About Playbench"), "info", {}, [this] { showAbout(this); })});
}

QWidget* MainWindow::makeTopBar() {
    named(tabs_, "games", Ui::tr("Games"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setExpanding(false);
    const auto buttonFor = [this](const char* name, Qt::ToolButtonStyle style) {
        return makeToolButton(findChild<QAction*>(name, Qt::FindDirectChildrenOnly), style);
    };
    worded_ = {
        buttonFor("library", Qt::ToolButtonTextBesideIcon), buttonFor("open", Qt::ToolButtonTextBesideIcon),
        buttonFor("save", Qt::ToolButtonTextBesideIcon),
        makeMenuButton("export", Ui::tr("Export"), "export", [this](QMenu& menu) { fillExportMenu(menu); })};

    auto* bar = named(new QFrame, "topBar", Ui::tr("Main toolbar"));
    // Its words give way in a narrow window, so they must not hold the window wide.
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->setSpacing(2);
    layout->addWidget(tabs_);
    layout->addStretch(1);
    layout->addWidget(buttonFor("undo", Qt::ToolButtonIconOnly));
    layout->addWidget(buttonFor("redo", Qt::ToolButtonIconOnly));
    layout->addSpacing(8);
    for (QToolButton* button : std::as_const(worded_))
        layout->addWidget(button);
    // Each is in a menu too, so the Tab key goes straight on to the page.
    for (QToolButton* button : bar->findChildren<QToolButton*>())
        button->setFocusPolicy(Qt::NoFocus);
    return bar;
}

/// Words give way before any button is pushed out of sight: Save's first, and Export's last.
void MainWindow::fitTopBar() {
    const QWidget* bar = tabs_->parentWidget();
    for (QToolButton* button : std::as_const(worded_))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const int index : {2, 1, 0, 3}) {
        bar->layout()->invalidate();
        if (bar->sizeHint().width() > width())
            worded_[index]->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    fitTopBar();
    QMainWindow::resizeEvent(event);
}

/// The style sheet's padding is only known once the buttons are on screen.
void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    QMetaObject::invokeMethod(this, &MainWindow::fitTopBar, Qt::QueuedConnection);
}

/// Under X11 a text field would take Ctrl+E for itself, to go to the end of the line.
bool MainWindow::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    return static_cast<QKeyEvent*>(event)->keyCombination() == (Qt::CTRL | Qt::Key_E);
}

void MainWindow::fillExportMenu(QMenu& menu) {
    menu.addActions(exports_.first(2));
    menu.addSeparator();
    menu.addActions(exports_.mid(2));
    menu.addSeparator();
    addGameExports(menu, currentPage());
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
    if (data && (data->hasUrls() || library_ || !currentPage().paste(data->text())))
        files_->import(*data);
}

void MainWindow::updateTitles() {
    for (const Page* page : std::as_const(pages_)) {
        const DocumentBase& document = page->baseDocument();
        static_cast<QLabel*>(tabs_->tabButton(tabOf(*page), QTabBar::RightSide))
            ->setText(document.state().effort() == Effort::None ? "" : "•");
    }
    if (!current_)
        return;
    const DocumentBase& document = currentPage().baseDocument();
    setWindowTitle(QString(document.origin().title).replace("[*]", "[*][*]") + "[*] — Playbench");
    setWindowModified(document.state().effort() != Effort::None);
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
