#pragma once

#include "ui/common/page/page.h"

#include <QMainWindow>
#include <QUndoGroup>

class QStackedWidget;
class QTabBar;

namespace playbench {

class FileActions;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `games` must outlive the window.
    explicit MainWindow(const std::vector<Kind>& games = kinds());
    ~MainWindow() override;

    /// A page is made when it is first asked for, which keeps the start quick.
    Page& pageFor(const Kind& kind);
    QList<Page*> allPages();
    /// Calls `visit` with each page made so far, and with each later one while `context` lives.
    void onEachPage(const QObject* context, const std::function<void(Page*)>& visit);
    [[nodiscard]] const QList<Page*>& madePages() const { return pages_; }
    [[nodiscard]] Page& currentPage() const;
    [[nodiscard]] FileActions& files() const { return *files_; }
    [[nodiscard]] const std::vector<Kind>& games() const { return games_; }
    void showPage(Page& page);
    void openLibrary();
    void closeLibrary();

signals:
    void pageMade(playbench::Page* page);
    /// The user has dealt with all unsaved work, and the window is about to close.
    void closing();
    /// The language or the text size was changed, and both are fixed when the window is built.
    void rebuildWanted();

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addTab(const Kind& kind);
    [[nodiscard]] int tabOf(const Page& page) const;
    void addPage(Page* page);
    void makeFileMenu();
    void makeEditMenu();
    void makeViewMenu();
    void makeHelpMenu();
    QWidget* makeTopBar();
    void fillExportMenu(QMenu& menu);

    void copy();
    void paste();
    void updateTitles();
    void fitTopBar();

    const std::vector<Kind>& games_;
    QList<Page*> pages_;
    QList<QToolButton*> worded_; ///< The toolbar's buttons that show their text when there is room.
    QTabBar* tabs_;
    QStackedWidget* stack_;
    Page* current_ = nullptr;
    QWidget* library_ = nullptr;
    QList<QAction*> exports_;
    QUndoGroup histories_;
    FileActions* files_;
};

} // namespace playbench
