#include "ui/shell/file_actions.h"

#include "core/classroom/check/file_tree.h"
#include "core/scenario/class_kind.h"
#include "core/scenario/envelope.h"
#include "core/scenario/load.h"
#include "ui/classroom/gradebook/class_start.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/shell/import/import_dialog.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>
#include <QStatusBar>
#include <QUrl>

namespace playbench {
namespace {

constexpr int mostRecentFiles = 10;

QString scenarioFilter() {
    return Ui::tr("Playbench scenarios (*.playbench)");
}

/// All that can be read, then each tab's own.
QStringList importFilters() {
    QStringList filters;
    QStringList all{"*.playbench", "*.zip"};
    for (const Kind& kind : kinds()) {
        QStringList patterns;
        for (const FormatInfo& format : kind.formats)
            for (const QString& extension : format.extensions)
                patterns << "*." + extension;
        patterns.removeDuplicates();
        filters << kind.title.translated() + " (" + patterns.join(' ') + ')';
        all += patterns;
    }
    all.removeDuplicates();
    return QStringList{Ui::tr("Everything Playbench reads") + " (" + all.join(' ') + ')', scenarioFilter()} +
           filters;
}

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

Origin fileOrigin(const QString& path, const QByteArray& bytes) {
    return {.type = Origin::Type::File,
            .title = QFileInfo(path).fileName(),
            .path = QFileInfo(path).absoluteFilePath(),
            .fingerprint = fingerprintOf(bytes)};
}

void rememberRecent(const QString& path) {
    QSettings settings;
    QStringList paths = settings.value("recent").toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings.setValue("recent", paths.mid(0, mostRecentFiles));
}

/// One path's contents, and what they seem to be.
struct Candidate {
    QString path;
    Inputs inputs;
    bool isScenario = false;
    QString kind;
};

Result<std::vector<Candidate>> inspect(const QStringList& paths) {
    std::vector<Candidate> candidates;
    for (const QString& path : paths) {
        const Result<Inputs> inputs = readInputs({path});
        if (!inputs)
            return inputs.problems();
        const Result<TextFile> text = decodeText(inputs->front());
        candidates.push_back({path, *inputs, text && inputs->size() == 1 && isScenarioFile(*text),
                              text && paths.size() > 1 ? likeliestKinds({*text}).value(0) : QString()});
    }
    return candidates;
}

struct Opened {
    AnyScenario scenario;
    Origin origin;
};

void reportNotes(Page& page) {
    if (const Problems& notes = page.baseDocument().current().notes; !notes.empty())
        page.notice().report(notes);
}

/// A file is read as it is now. A pipe or an example, which has none, is what `firstRead` holds.
Result<Opened> openNow(QWidget* parent, const QString& path, const Input& firstRead, bool isFile) {
    return resultWithProgress(
        parent, Ui::tr("Opening %1…").arg(firstRead.name), [=](const Cancelled& cancelled) -> Result<Opened> {
            const Result<Input> input = isFile ? readFile(path) : firstRead;
            Result<AnyScenario> scenario =
                input ? loadScenario({*input}, {.cancelled = cancelled}) : input.problems();
            if (!scenario)
                return scenario.problems();
            const QString name = QFileInfo(input->name).completeBaseName();
            const bool isExample = std::ranges::count(scenario->kind->examples, name, &Example::name) > 0;
            Origin origin =
                isExample ? exampleOrigin(*scenario->kind, name) : Origin{Origin::Type::Import, name};
            return Opened{std::move(*scenario), isFile ? fileOrigin(path, input->bytes) : origin};
        });
}

} // namespace

bool isAsLastSeen(const Origin& origin) {
    const Result<Input> file = readFile(origin.path);
    return file && fingerprintOf(file->bytes) == origin.fingerprint;
}

FileActions::FileActions(MainWindow& window) : QObject(&window), window_(window) {}

void FileActions::startNew(Page& page) {
    const Kind& kind = page.baseDocument().kind();
    adopt({&kind, kind.blank()}, blankOrigin());
}

bool FileActions::openExample(Page& page, const QString& name) {
    Result<AnyScenario> example = playbench::loadExample(name);
    if (!example)
        page.notice().report(example.problems());
    // An example's notes are part of what it teaches, and stay in its Problems table.
    return example && restart(page, std::move(*example), exampleOrigin(page.baseDocument().kind(), name));
}

void FileActions::loadExample(Page& page, const QString& name, const Settings& settings) {
    page.baseDocument().replace(*playbench::loadExample(name, settings),
                                exampleOrigin(page.baseDocument().kind(), name));
}

void FileActions::askAndOpen() {
    open(askFilesToOpen(&window_, Ui::tr("Open one file, or several that belong together"), importFilters()));
}

void FileActions::open(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    finishTyping();
    const auto isBundle = [](const QString& path) {
        return QFileInfo(path).isDir() || classroom::isZipName(path);
    };
    if (std::ranges::all_of(paths, isBundle) && markClass(paths))
        return;
    const auto candidates = resultWithProgress(&window_, Ui::tr("Reading…"),
                                               [paths](const Cancelled&) { return inspect(paths); });
    if (!candidates)
        return fail(candidates.problems());

    QMap<QString, Inputs> importsByKind;
    for (const Candidate& candidate : *candidates) {
        if (candidate.isScenario)
            openScenario(candidate.path, candidate.inputs.front());
        else
            std::ranges::copy(candidate.inputs, std::back_inserter(importsByKind[candidate.kind]));
    }
    // A file that means nothing alone, such as a list of constructors, belongs with the others.
    if (importsByKind.size() > 1)
        for (const Input& input : importsByKind.take({}))
            importsByKind.first().push_back(input);
    for (const Inputs& inputs : std::as_const(importsByKind))
        import(ImportRequest{inputs});
}

bool FileActions::markClass(const QStringList& paths, const QString& sheet) {
    const QStringList preferred = sheet.isEmpty() ? QStringList() : QStringList{sheet};
    const Result<QStringList> answered =
        resultWithProgress(&window_, Ui::tr("Reading…"), [=](const Cancelled&) {
            return Result<QStringList>(sheetsAnsweredIn(paths, preferred));
        });
    if (!answered)
        return true;
    const QStringList sheets = answered->isEmpty() ? preferred : *answered;
    if (sheets.isEmpty())
        return false;
    // Before the wait, and not after it.
    if (Page* open = window_.findChild<Page*>(classKind().name); open && !mayDiscard(*open))
        return true;
    const Result<classroom::Gradebook> book =
        startClass(&window_, paths, sheets, [this](const Kind& kind) -> const DocumentBase& {
            return window_.pageFor(kind).baseDocument();
        });
    if (book)
        install({&classKind(), *book}, {.type = Origin::Type::Import,
                                        .title = QFileInfo(book->setup.paths.first()).completeBaseName()});
    else
        fail(book.problems());
    return true;
}

void FileActions::openScenario(const QString& path, const Input& input) {
    const bool isFile = QFileInfo(path).isFile();
    Result<Opened> opened = openNow(&window_, path, input, isFile);
    // The answer to the question may save onto this very file, so it is read again afterwards.
    for (const Page* cleared = nullptr; opened && cleared != &window_.pageFor(*opened->scenario.kind);) {
        Page& page = window_.pageFor(*opened->scenario.kind);
        const bool asks = page.baseDocument().isModified();
        if (!mayDiscard(page))
            return;
        cleared = &page;
        if (asks)
            opened = openNow(&window_, path, input, isFile);
    }
    if (!opened)
        return fail(opened.problems());
    install(std::move(opened->scenario), opened->origin);
    if (isFile)
        rememberRecent(opened->origin.path);
}

void FileActions::import(const ImportRequest& request) {
    finishTyping();
    const Kind& inView = window_.currentPage().baseDocument().kind();
    Result<Imported> imported = importInteractively(
        &window_, request, inView.formats.empty() ? kinds().front() : inView, [&](const Kind& kind) {
            // Only the scratch copy's own buttons add to it. A file that is opened is meant for the real
            // thing.
            const DocumentBase& document = window_.pageFor(kind).baseDocument();
            return request.isAddition ? document.stateInView() : document.state();
        });
    if (!imported)
        return fail(imported.problems());
    const QString name = QFileInfo(request.inputs.front().name).fileName();
    QStringList inputPaths;
    for (const Input& input : request.inputs)
        inputPaths << input.path;
    Page& page = window_.pageFor(*imported->scenario.kind);
    if (!imported->change) {
        page.prepareImport(imported->scenario.value);
        adopt(std::move(imported->scenario), {.type = Origin::Type::Import,
                                              .title = QFileInfo(name).completeBaseName(),
                                              .inputs = inputPaths});
        // What the preview has shown need not be said again.
        if (imported->wasPreviewed)
            page.notice().hide();
        return;
    }
    if (!request.isAddition)
        page.leavePlay();
    const std::any before = page.baseDocument().current().value;
    window_.showPage(page);
    if (!imported->changesNothing) {
        page.baseDocument().commitImport(std::move(imported->scenario.value), Ui::tr("Import %1").arg(name),
                                         inputPaths);
        page.showAddition(before);
    }
    QStringList lines;
    for (const Message& line : imported->change->lines)
        lines << line.translated();
    for (const Problem& problem : imported->wasPreviewed ? Problems() : imported->scenario.notes)
        lines << problem.message.translated();
    page.notice().mention(lines.mid(0, 4).join(' '));
}

void FileActions::import(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    // A drop's source waits for us to return, so the questions come afterwards.
    QMetaObject::invokeMethod(
        this,
        [this, paths, text = data.text()] {
            if (paths.isEmpty())
                import(ImportRequest{{pastedInput(text)}});
            else
                open(paths);
        },
        Qt::QueuedConnection);
}

bool FileActions::adopt(AnyScenario scenario, const Origin& origin) {
    Page& page = window_.pageFor(*scenario.kind);
    window_.showPage(page);
    if (!restart(page, std::move(scenario), origin))
        return false;
    reportNotes(page);
    return true;
}

bool FileActions::restart(Page& page, AnyScenario scenario, const Origin& origin) {
    DocumentBase& document = page.baseDocument();
    // Looking around raises no question, and Undo goes back. Work is saved or given up here and now, so that
    // nothing has to be asked about it later.
    if (document.origin().path.isEmpty() && document.state().effort() != Effort::Work)
        document.restart(std::move(scenario), origin, Ui::tr("Start “%1”").arg(origin.title));
    else if (mayDiscard(page))
        document.replace(std::move(scenario), origin);
    else
        return false;
    return true;
}

void FileActions::install(AnyScenario scenario, const Origin& origin) {
    Page& page = window_.pageFor(*scenario.kind);
    page.baseDocument().replace(std::move(scenario), origin);
    window_.showPage(page);
    reportNotes(page);
}

void FileActions::fail(const Problems& problems) {
    window_.currentPage().notice().report(problems);
}

bool FileActions::save(Page& page) {
    const Origin origin = page.baseDocument().origin();
    if (origin.path.isEmpty())
        return saveAs(page);
    if (QFileInfo::exists(origin.path) && !isAsLastSeen(origin)) {
        QMessageBox box(QMessageBox::Warning, Ui::tr("The file has changed"),
                        Ui::tr("Another program changed “%1” after it was opened here. Save under another "
                               "name to keep both versions.")
                            .arg(origin.title),
                        QMessageBox::Cancel, &window_);
        box.setTextFormat(Qt::PlainText);
        QPushButton* keepBoth = box.addButton(Ui::tr("Save as…"), QMessageBox::AcceptRole);
        const QPushButton* overwrite = box.addButton(Ui::tr("Overwrite"), QMessageBox::DestructiveRole);
        box.setDefaultButton(keepBoth);
        box.exec();
        if (box.clickedButton() != overwrite)
            return box.clickedButton() == keepBoth && saveAs(page);
    }
    return saveTo(page, origin.path);
}

bool FileActions::saveAs(Page& page) {
    const Origin& origin = page.baseDocument().origin();
    const bool hasFolder = !origin.path.isEmpty() && QFileInfo(origin.path).dir().exists();
    const QString suggestion = hasFolder ? origin.path : page.baseDocument().baseName() + ".playbench";
    const SaveChoice choice = askFileToSave(&window_, Ui::tr("Save as"), suggestion, {scenarioFilter()});
    return !choice.path.isEmpty() && saveTo(page, choice.path);
}

bool FileActions::settleWhatIf(Page& page, const QString& refusal) {
    if (!page.showsWhatIf())
        return true;
    window_.showPage(page);
    QMessageBox box(QMessageBox::Question, Ui::tr("What if"),
                    Ui::tr("The changes on screen are only a what-if. Should they be saved as real?"),
                    QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, &window_);
    box.button(QMessageBox::Yes)->setText(Ui::tr("Keep these changes"));
    box.button(QMessageBox::No)->setText(refusal);
    box.setDefaultButton(QMessageBox::No);
    const int answer = box.exec();
    if (answer == QMessageBox::Yes)
        page.keepWhatIf();
    return answer != QMessageBox::Cancel;
}

bool FileActions::saveTo(Page& page, const QString& path) {
    if (!settleWhatIf(page, Ui::tr("Save without them")))
        return false;
    const QScopedValueRollback saving(isSaving_, true);
    DocumentBase& document = page.baseDocument();
    const DocumentState written = document.state();
    const auto saved = resultWithProgress(
        &window_, Ui::tr("Saving…"),
        [path, scenario = written.scenario, guard = FilesInUse::scenarioGuard(written.origin.path)](
            const Cancelled& cancelled) -> Result<Origin> {
            const QByteArray bytes = writeScenario(scenario);
            const auto write = [&](QIODevice& file) {
                return file.write(bytes) == bytes.size() && !isCancelled(cancelled);
            };
            if (const std::optional<Problem> failure =
                    bytes.size() > maxFileBytes ? fileTooLarge(path) : writeFile(path, guard, write))
                return *failure;
            return fileOrigin(path, bytes);
        });
    page.notice().report(saved.problems());
    if (!saved) {
        page.notice().offer("saveElsewhere", Ui::tr("Save as…"), [this, &page] { saveAs(page); });
        return false;
    }
    document.markSaved(written, *saved);
    rememberRecent(document.origin().path);
    window_.statusBar()->showMessage(Ui::tr("Saved %1").arg(document.origin().path));
    return true;
}

bool FileActions::mayDiscard(Page& page) {
    const DocumentBase& document = page.baseDocument();
    // Trying things on an example is exploring, but on a season of one's own it may be the week's results.
    if (!document.origin().isBuiltIn() && !settleWhatIf(page, Ui::tr("Drop them")))
        return false;
    if (document.state().effort() == Effort::None)
        return true;
    window_.showPage(page);
    QMessageBox box(QMessageBox::Question, Ui::tr("Unsaved changes"),
                    Ui::tr("Save the changes to “%1” in the %2 tab?")
                        .arg(document.origin().title, document.kind().title.translated()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save)
        page.leavePlay();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(page));
}

} // namespace playbench
