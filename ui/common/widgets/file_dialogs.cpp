#include "ui/common/widgets/file_dialogs.h"

#include "core/files/files.h"
#include "ui/common/document/files_in_use.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"

#include <QFileDialog>
#include <QImage>
#include <QSettings>

namespace playbench {
namespace {

QString lastFolder() {
    return QSettings().value("folder", QDir::currentPath()).toString();
}

QStringList ask(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    QSettings().setValue("folder", QFileInfo(dialog.selectedFiles().first()).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QStringList& filters) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setNameFilters(filters + QStringList{Ui::tr("All files (*)")});
    return ask(dialog);
}

QString askFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return ask(dialog).value(0);
}

SaveChoice askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QStringList& filters, bool confirmsOverwrite) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, !confirmsOverwrite);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1, 1).remove(')').trimmed());
    });
    const QString path = ask(dialog).value(0);
    return {path, static_cast<int>(filters.indexOf(dialog.selectedNameFilter()))};
}

Result<QString> exportPng(QWidget* parent, const QString& baseName, const std::function<QImage()>& draw) {
    const QString path =
        askFileToSave(parent, Ui::tr("Save the picture"), baseName + ".png", {Ui::tr("PNG images (*.png)")})
            .path;
    if (path.isEmpty())
        return Problems();
    return resultWithProgress(
        parent, Ui::tr("Exporting…"),
        [path, image = draw(), guard = FilesInUse::exportGuard()](const Cancelled& cancelled) {
            const std::optional<Problem> failure = writeFile(path, guard, [&](QIODevice& file) {
                return image.save(&file, "PNG") && !isCancelled(cancelled);
            });
            return failure ? Result<QString>(*failure) : Result<QString>(path);
        });
}

} // namespace playbench
