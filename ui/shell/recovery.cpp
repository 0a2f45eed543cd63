#include "ui/shell/recovery.h"

#include "core/scenario/envelope.h"
#include "core/scenario/load.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"

#include <QCborArray>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace playbench {
namespace {

/// Counted from the first edit, not the last, so that steady editing cannot put the copy off.
constexpr int delayMs = 500;

/// The copy is an ordinary scenario file, so it can also be opened by hand.
std::optional<Problem> store(const QDir& folder, const DocumentState& state) {
    const QString stem = folder.filePath(state.scenario.kind->name);
    if (state.effort() == Effort::None) {
        QFile::remove(stem + ".playbench");
        return std::nullopt;
    }
    const QCborArray origin{state.origin.title, state.origin.path, state.origin.fingerprint,
                            QCborArray::fromStringList(state.origin.inputs)};
    if (std::optional<Problem> failure = writeFile(stem + ".origin", {}, origin.toCborValue().toCbor()))
        return failure;
    return writeFile(stem + ".playbench", {.replacesScenarios = true}, writeScenario(state.scenario));
}

Origin originOf(const QFileInfo& copy) {
    const Result<Input> file = readFile(copy.dir().filePath(copy.baseName() + ".origin"));
    const QCborArray origin = QCborValue::fromCbor(file ? file->bytes : QByteArray()).toArray();
    return {.type = Origin::Type::Recovered,
            .title = origin.at(0).toString(copy.baseName()),
            .path = origin.at(1).toString(),
            .fingerprint = origin.at(2).toByteArray(),
            .inputs = origin.at(3).toVariant().toStringList()};
}

/// A lock is only ever stale because its process is gone, never by age.
bool tryLock(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

Recovery::Recovery(MainWindow& window)
    : window_(window), folder_(rootFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      lock_(folder_.path() + ".lock") {
    // The lock comes first, so that no other copy ever sees the folder without it.
    QDir().mkpath(rootFolder());
    tryLock(lock_);
    QDir().mkpath(folder_.path());
    timer_.setSingleShot(true);
    timer_.setInterval(delayMs);
    connect(&timer_, &QTimer::timeout, this, &Recovery::autosave);
    window.onEachPage(this, [this](Page* page) {
        for (const auto signal : {&DocumentBase::changed, &DocumentBase::statusChanged}) {
            connect(&page->baseDocument(), signal, this, [this, page] {
                pending_.insert(page);
                if (!timer_.isActive())
                    timer_.start();
            });
        }
    });
    connect(&job_, &LatestJob::statusChanged, this, [this](LatestJob::Status status) {
        if (status == LatestJob::Status::Failed)
            warn({job_.failure()});
    });
    connect(&window, &MainWindow::closing, this, &Recovery::discard);
}

Recovery::~Recovery() {
    job_.wait();
}

QString Recovery::rootFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

void Recovery::autosave() {
    if (!job_.isDone() && job_.status() != LatestJob::Status::Failed)
        return timer_.start();
    std::vector<DocumentState> snapshots;
    for (const Page* page : std::exchange(pending_, {}))
        snapshots.push_back(page->baseDocument().state());
    job_.run(
        [snapshots, folder = folder_.path()](const Cancelled&) {
            Problems failures;
            for (const DocumentState& snapshot : snapshots)
                if (const std::optional<Problem> failure = store(folder, snapshot))
                    failures.push_back(*failure);
            return failures;
        },
        [this](const Problems& failures) { warn(failures); });
}

void Recovery::warn(const Problems& failures) {
    if (!std::exchange(hasWarned_, !failures.empty()) && hasWarned_)
        window_.currentPage().notice().inform(Ui::tr("Autosave is not working, so save your work yourself."),
                                              describe(failures.front()).translated());
}

bool Recovery::storeAll() {
    job_.wait();
    bool isWhole = true;
    for (const Page* page : window_.madePages())
        isWhole &= !store(folder_.path(), page->baseDocument().state());
    return isWhole;
}

void Recovery::flush() {
    finishTyping();
    storeAll();
}

void Recovery::discard() {
    timer_.stop();
    job_.wait();
    folder_.removeRecursively();
}

void Recovery::takeOver(Recovery& other) {
    if (storeAll())
        other.discard();
}

void Recovery::offerLeftovers() {
    for (const QFileInfo& entry :
         QDir(rootFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QDir folder(entry.filePath());
        if (QLockFile lock(folder.path() + ".lock"); folder != folder_ && tryLock(lock) && offer(folder))
            folder.removeRecursively();
    }
}

bool Recovery::offer(const QDir& folder) {
    const QFileInfoList copies = folder.entryInfoList({"*.playbench"}, QDir::Files, QDir::Time);
    if (copies.isEmpty())
        return true;
    QStringList lines;
    for (const QFileInfo& copy : copies)
        lines << Ui::tr("%1, changed %2")
                     .arg(originOf(copy).title,
                          QLocale().toString(copy.lastModified(), QLocale::ShortFormat));
    QMessageBox box(
        QMessageBox::Question, Ui::tr("Unsaved work was found"),
        Ui::tr("Playbench did not close properly. Bring this work back?\n\n%1").arg(lines.join('\n')),
        QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(Ui::tr("Bring it back"));
    box.button(QMessageBox::Cancel)->setText(Ui::tr("Ask me next time"));
    box.setDefaultButton(QMessageBox::Yes);
    if (const int answer = box.exec(); answer != QMessageBox::Yes)
        return answer == QMessageBox::Discard;

    bool isAllBack = true;
    for (const QFileInfo& copy : copies)
        isAllBack &= bringBack(copy);
    return isAllBack;
}

bool Recovery::bringBack(const QFileInfo& copy) {
    Result<AnyScenario> scenario = resultWithProgress(&window_, Ui::tr("Reading…"),
                                                      [path = copy.filePath()](const Cancelled& cancelled) {
                                                          return loadPaths({path}, {.cancelled = cancelled});
                                                      });
    if (!scenario) {
        window_.currentPage().notice().report(scenario.problems());
        return false;
    }
    const Origin origin = originOf(copy);
    Page& page = window_.pageFor(*scenario->kind);
    if (page.baseDocument().state().effort() != Effort::None) {
        page.notice().inform(
            {}, Ui::tr("This tab holds newer work, so “%1” is kept, and will be offered at the next start.")
                    .arg(origin.title));
        return false;
    }
    // It starts the tab's history: Undo must not swap it for the example that the tab opened on.
    window_.files().install(std::move(*scenario), origin);
    // The old copy only goes once this run has its own.
    return !store(folder_.path(), page.baseDocument().state()) && QFile::remove(copy.filePath());
}

} // namespace playbench
