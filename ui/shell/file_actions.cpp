#include "ui/shell/file_actions.h"

#include "core/scenario/envelope.h"
#include "core/scenario/load.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/shell/import_dialog.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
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

QString importFilter() {
    return Ui::tr("Everything Playbench reads (*.playbench *.csv *.tsv *.txt *.json *.map *.py *.xlsx)");
}

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

Origin fileOrigin(const QString& path, const QByteArray& bytes) {
    return {QFileInfo(path).fileName(), QFileInfo(path).absoluteFilePath(), false, fingerprintOf(bytes)};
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

/// A file is read as it is now. A pipe or an example, which has none, is what `firstRead` holds.
Result<Opened> openNow(QWidget* parent, const QString& path, const Input& firstRead, bool isFile) {
    return resultWithProgress(
        parent, Ui::tr("Opening %1…").arg(firstRead.name), [=](const Cancelled&) -> Result<Opened> {
            const Result<Input> input = isFile ? readFile(path) : firstRead;
            Result<AnyScenario> scenario = input ? loadScenario({*input}) : input.problems();
            if (!scenario)
                return scenario.problems();
            return Opened{std::move(*scenario), isFile ? fileOrigin(path, input->bytes)
                                                       : Origin{QFileInfo(input->name).completeBaseName()}};
        });
}

} // namespace

bool isAsLastSeen(const Origin& origin) {
    const Result<Input> file = readFile(origin.path);
    return file && fingerprintOf(file->bytes) == origin.fingerprint;
}

void finishTyping() {
    if (QWidget* focused = QApplication::focusWidget();
        focused && focused->testAttribute(Qt::WA_InputMethodEnabled)) {
        const QPointer<QWidget> field = focused;
        field->clearFocus();
        if (field && field->isVisible())
            field->setFocus();
    }
}

FileActions::FileActions(MainWindow& window) : QObject(&window), window_(window) {}

void FileActions::startNew(Page& page) {
    const Kind& kind = page.baseDocument().kind();
    adopt({&kind, kind.blank()}, {Ui::tr("Untitled")});
}

bool FileActions::openExample(Page& page, const QString& name, const Settings& settings) {
    if (!mayDiscard(page))
        return false;
    loadExample(page, name, settings);
    return true;
}

void FileActions::loadExample(Page& page, const QString& name, const Settings& settings) {
    page.baseDocument().replace(*playbench::loadExample(name, settings), {name});
}

void FileActions::askAndOpen() {
    open(askFilesToOpen(&window_, Ui::tr("Open"), {scenarioFilter(), importFilter()}));
}

void FileActions::askAndImport() {
    open(askFilesToOpen(&window_, Ui::tr("Import: choose one file, or several that belong together"),
                        {importFilter()}));
}

void FileActions::open(const QStringList& paths) {
    if (paths.isEmpty())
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
        import(inputs);
}

void FileActions::openScenario(const QString& path, const Input& input) {
    const bool isFile = QFileInfo(path).isFile();
    Result<Opened> opened = openNow(&window_, path, input, isFile);
    // The answer to the question may save onto this very file, so it is read again afterwards.
    for (const Page* cleared = nullptr; opened && cleared != &window_.pageFor(*opened->scenario.kind);) {
        Page& page = window_.pageFor(*opened->scenario.kind);
        finishTyping();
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

void FileActions::import(const Inputs& inputs, const QString& kind) {
    if (window_.currentPage().absorb(inputs))
        return;
    auto scenario = importInteractively(&window_, inputs, {kind}, window_.currentPage().objectName());
    if (!scenario)
        return fail(scenario.problems());
    adopt(std::move(*scenario),
          {.title = QFileInfo(inputs.front().name).completeBaseName(), .isUnsaved = true});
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
                import(Inputs{{Ui::tr("Pasted text"), text.toUtf8()}});
            else
                open(paths);
        },
        Qt::QueuedConnection);
}

bool FileActions::adopt(AnyScenario scenario, const Origin& origin) {
    if (!mayDiscard(window_.pageFor(*scenario.kind)))
        return false;
    install(std::move(scenario), origin);
    return true;
}

void FileActions::install(AnyScenario scenario, const Origin& origin) {
    Page& page = window_.pageFor(*scenario.kind);
    page.baseDocument().replace(std::move(scenario), origin);
    window_.showPage(page);
    page.notice().report(page.baseDocument().current().notes);
}

void FileActions::fail(const Problems& problems) {
    window_.currentPage().notice().report(problems);
}

void FileActions::fillRecentMenu(QMenu& menu) {
    for (const QString& path : QSettings().value("recent").toStringList())
        menu.addAction(plainCaption(QFileInfo(path).fileName()), this, [this, path] { open({path}); })
            ->setToolTip(plainToolTip(path));
    if (menu.isEmpty())
        menu.addAction(Ui::tr("No files yet"))->setEnabled(false);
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

bool FileActions::saveTo(Page& page, const QString& path) {
    finishTyping();
    const QScopedValueRollback guard(isSaving_, true);
    DocumentBase& document = page.baseDocument();
    const auto saved = resultWithProgress(
        &window_, Ui::tr("Saving…"),
        [path, scenario = document.current()](const Cancelled& cancelled) -> Result<Origin> {
            const QByteArray bytes = writeScenario(scenario);
            const auto write = [&](QIODevice& file) {
                return file.write(bytes) == bytes.size() && !cancelled();
            };
            if (const std::optional<Problem> failure =
                    bytes.size() > maxFileBytes ? fileTooLarge(path) : writeFile(path, write))
                return *failure;
            return fileOrigin(path, bytes);
        });
    page.notice().report(saved.problems());
    if (!saved) {
        page.notice().offer("saveElsewhere", Ui::tr("Save as…"), [this, &page] { saveAs(page); });
        return false;
    }
    document.markSaved(*saved);
    rememberRecent(document.origin().path);
    window_.statusBar()->showMessage(Ui::tr("Saved %1").arg(document.origin().path));
    return true;
}

bool FileActions::mayDiscard(Page& page) {
    finishTyping();
    const DocumentBase& document = page.baseDocument();
    if (!document.isModified())
        return true;
    window_.showPage(page);
    QMessageBox box(QMessageBox::Question, Ui::tr("Unsaved changes"),
                    Ui::tr("Save the changes to “%1” in the %2 tab?")
                        .arg(document.origin().title, document.kind().title.translated()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(page));
}

} // namespace playbench
