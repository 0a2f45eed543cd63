#include "ui/shell/window_keeper.h"

#include "ui/common/widgets/screen_fit.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/last_state.h"
#include "ui/shell/preferences.h"

#include <QGuiApplication>
#include <QSettings>
#include <QTabWidget>

namespace playbench {

WindowKeeper::WindowKeeper() {
    makeWindow();
    window_->show();
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &WindowKeeper::preserve,
            Qt::DirectConnection);
}

void WindowKeeper::preserve() {
    recovery_->flush();
    // Until the last files are open again, the state on disk is the better one.
    if (hasStarted_)
        rememberState(*window_);
    QSettings().sync();
}

void WindowKeeper::start(const QStringList& paths) {
    recovery_->offerLeftovers();
    reopenLastFiles(*window_);
    hasStarted_ = true;
    window_->files().open(paths);
    const bool isFirstLaunch = !QSettings().contains("geometry") && !window_->isWindowModified();
    if (isFirstLaunch && paths.isEmpty())
        window_->openLibrary();
}

void WindowKeeper::makeWindow() {
    applyPreferences();
    window_ = std::make_unique<MainWindow>();
    recovery_ = std::make_unique<Recovery>(*window_);
    restoreLayout(*window_);
    fitOnScreen(*window_);
    // Queued, since the request comes from a menu of the window that is to go.
    connect(window_.get(), &MainWindow::rebuildWanted, this, &WindowKeeper::rebuild, Qt::QueuedConnection);
}

void WindowKeeper::rebuild() {
    rememberState(*window_);
    const std::unique_ptr<MainWindow> old = std::move(window_);
    const std::unique_ptr<Recovery> oldRecovery = std::move(recovery_);
    makeWindow();
    for (const Page* page : old->madePages()) {
        Page& heir = window_->pageFor(page->baseDocument().kind());
        heir.baseDocument().takeOver(page->baseDocument());
        heir.setMode(page->mode());
        heir.results().showTable(page->results().currentName());
    }
    window_->showPage(window_->pageFor(old->currentPage().baseDocument().kind()));
    recovery_->takeOver(*oldRecovery);
    window_->show();
}

} // namespace playbench
