#include "ui/shell/file_watcher.h"

#include "ui/common/ui_text.h"
#include "ui/shell/file_actions.h"

#include <QFileInfo>

namespace playbench {

FileWatcher::FileWatcher(Page& page, FileActions& files) : QObject(&page), page_(page), files_(files) {
    // Programs often save by replacing the file, which is then missing for a moment.
    settling_.setSingleShot(true);
    settling_.setInterval(300);
    connect(&settling_, &QTimer::timeout, this, &FileWatcher::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&page.baseDocument(), &DocumentBase::statusChanged, this, &FileWatcher::watch);
}

void FileWatcher::watch() {
    const QString& path = page_.baseDocument().origin().path;
    if (watcher_.files() == QStringList{path})
        return;
    for (const QString& old : watcher_.files())
        watcher_.removePath(old);
    if (QFileInfo::exists(path))
        watcher_.addPath(path);
}

void FileWatcher::check() {
    const Origin origin = page_.baseDocument().origin();
    if (files_.isSaving())
        return settling_.start();
    watch();
    if (origin.path.isEmpty() || isAsLastSeen(origin))
        return;
    page_.baseDocument().markUnsaved();
    NoticeBar& notice = page_.notice();
    if (!QFileInfo::exists(origin.path))
        return notice.inform(
            {},
            Ui::tr(
                "“%1” was deleted or moved by another program. Your version is still here: save to keep it.")
                .arg(origin.title));
    notice.inform({}, Ui::tr("Another program changed “%1”. Your version is still here.").arg(origin.title));
    notice.offer("keepMine", Ui::tr("Save mine as…"), [this] { files_.saveAs(page_); });
    notice.offer("reload", Ui::tr("Open theirs"), [this, origin] { files_.open({origin.path}); });
}

} // namespace playbench
