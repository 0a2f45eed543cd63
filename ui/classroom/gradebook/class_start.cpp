#include "ui/classroom/gradebook/class_start.h"

#include "core/scenario/class_kind.h"
#include "core/scenario/envelope.h"
#include "ui/classroom/check/case_view.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/file_dialogs.h"

#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace playbench {

Result<classroom::Gradebook> checkClass(QWidget* parent, const classroom::Gradebook& book) {
    const std::optional<bool> isSandboxed = askAboutSandbox(parent);
    if (!isSandboxed)
        return Problems();
    return resultWithProgress(parent, Ui::tr("Checking…"), [book, isSandboxed](const Cancelled& cancelled) {
        return checkedAgain(book, *isSandboxed, cancelled);
    });
}

Result<classroom::Gradebook> startClass(QWidget* parent, const QStringList& paths, const QStringList& sheets,
                                        const std::function<const DocumentBase&(const Kind&)>& documentOf) {
    classroom::Gradebook book{{sheets}};
    for (const QString& path : paths)
        book.setup.paths << QFileInfo(path).absoluteFilePath();
    for (const QString& id : sheets) {
        const classroom::ExerciseSheet& sheet = *findExerciseSheet(id);
        const DocumentBase& document = documentOf(*findKind(sheet.kind));
        if (!document.isModified() && document.origin().path.isEmpty())
            continue;
        QMessageBox box(
            QMessageBox::Question, sheet.title.translated(),
            Ui::tr("Did the students work on “%1”, or on the sheet's own data?").arg(document.origin().title),
            QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, parent);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Yes)->setText(Ui::tr("The open scenario"));
        box.button(QMessageBox::No)->setText(Ui::tr("The sheet's data"));
        const int answer = box.exec();
        if (answer == QMessageBox::Cancel)
            return Problems();
        if (answer == QMessageBox::Yes)
            book.setup.variants[id] = QString::fromUtf8(writeScenario(document.state().scenario));
    }
    return checkClass(parent, book);
}

QToolButton* makeSubmissionsButton(const QString& name, const QString& text,
                                   const std::function<void(const QString&)>& use) {
    QToolButton* button = makeMenuButton(name, text, "open", [use, text](QMenu& menu) {
        QWidget* parent = menu.parentWidget();
        menu.addAction(Ui::tr("From a folder…"), parent, [=] {
            if (const QString path = askFolder(parent, text); !path.isEmpty())
                use(path);
        });
        menu.addAction(Ui::tr("From a zip…"), parent, [=] {
            if (const QStringList paths = askFilesToOpen(parent, text, {Ui::tr("Zip files (*.zip)")});
                !paths.isEmpty())
                use(paths.first());
        });
    });
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace playbench
