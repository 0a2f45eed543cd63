#include "ui/shell/file_watcher.h"

#include "ui/common/look/ui_text.h"
#include "ui/shell/file_actions.h"

#include <QDir>
#include <QFileInfo>

namespace playbench {

FileWatcher::FileWatcher(Page& page, FileActions& files) : QObject(&page), page_(page), files_(files) {
    // Programs often save by replacing the file, which is then missing for a moment.
    settling_.setSingleShot(true);
    settling_.setInterval(300);
    connect(&settling_, &QTimer::timeout, this, &FileWatcher::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    // The file itself hears nothing when a folder above it is renamed. Folders are busy, so only that counts.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (QFileInfo::exists(watched_) != wasThere_ && !settling_.isActive())
            settling_.start();
    });
    connect(&page.baseDocument(), &DocumentBase::statusChanged, this, &FileWatcher::watch);
}

void FileWatcher::watch() {
    const QString& path = page_.baseDocument().origin().path;
    const bool isThere = QFileInfo::exists(path);
    // A file that has just gone is left for check() to report.
    if (path == watched_ && (!isThere || (wasThere_ && watcher_.files() == QStringList{path})))
        return;
    watched_ = path;
    wasThere_ = isThere;
    for (const QString& old : watcher_.files() + watcher_.directories())
        watcher_.removePath(old);
    if (path.isEmpty())
        return;
    for (QFileInfo place(path); !place.isRoot(); place = QFileInfo(place.absolutePath()))
        if (place.exists())
            watcher_.addPath(place.absoluteFilePath());
}

void FileWatcher::check() {
    const Origin origin = page_.baseDocument().origin();
    if (files_.isSaving())
        return settling_.start();
    watched_.clear();
    const bool wasMissing = !wasThere_;
    watch();
    NoticeBar& notice = page_.notice();
    if (origin.path.isEmpty() || isAsLastSeen(origin)) {
        if (wasMissing && !origin.path.isEmpty())
            notice.hide();
        return;
    }
    page_.baseDocument().markUnsaved();
    if (!QFileInfo::exists(origin.path)) {
        notice.inform({}, (QFileInfo(origin.path).dir().exists()
                               ? Ui::tr("“%1” was deleted or moved by another program. Your version is still "
                                        "here: save to keep it.")
                               : Ui::tr("The folder of “%1” was renamed, moved or deleted. Your version is "
                                        "still here: save to keep it."))
                              .arg(origin.title));
        return notice.offer("keepMine", Ui::tr("Save as…"), [this] { files_.saveAs(page_); });
    }
    notice.inform({}, Ui::tr("Another program changed “%1”. Your version is still here.").arg(origin.title));
    notice.offer("keepMine", Ui::tr("Save mine as…"), [this] { files_.saveAs(page_); });
    notice.offer("reload", Ui::tr("Open theirs"), [this, origin] { files_.open({origin.path}); });
}

} // namespace playbench
