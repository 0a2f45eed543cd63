#include "ui/common/puzzle/puzzle_file.h"

#include "core/files/files.h"
#include "core/scenario/envelope.h"
#include "core/scenario/pack.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/file_dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QRegularExpression>

namespace playbench {
namespace {

constexpr int addToPack = QDialog::Accepted + 1;

void addToPackFile(Page& page, const AnyScenario& puzzle) {
    const QString path = askFilesToOpen(&page, Ui::tr("Add after the puzzles of which file?"),
                                        {Ui::tr("Puzzles") + " (*.playbench)"})
                             .value(0);
    if (path.isEmpty())
        return;
    const Result<Input> file = readFile(path);
    const Result<AnyScenario> pack = file ? withPuzzleAdded(*file, puzzle) : file.problems();
    if (!pack)
        return page.notice().report(pack.problems());
    if (const std::optional<Problem> failure =
            writeFile(path, FilesInUse::scenarioGuard(), writeScenario(*pack)))
        return page.notice().report({*failure});
    page.notice().mention(Ui::tr("The puzzle is now the last of %1.").arg(QFileInfo(path).fileName()));
}

} // namespace

QDialogButtonBox* makePuzzleButtons(QDialog* dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(Ui::tr("Add to a pack…"), QDialogButtonBox::ActionRole);
    add->setObjectName("addToPack");
    QObject::connect(add, &QPushButton::clicked, dialog, [dialog] { dialog->done(addToPack); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

std::pair<QLineEdit*, QLineEdit*> makePuzzleFields(const Puzzle& words) {
    QLineEdit* title = makeLineEdit("newPuzzleTitle", Ui::tr("Name"), [](const QString&) {});
    QLineEdit* goal = makeLineEdit("newPuzzleGoal", Ui::tr("A tip for the player"), [](const QString&) {});
    title->setMaxLength(80);
    goal->setMaxLength(longestGoal);
    title->setText(words.title);
    goal->setText(words.goal);
    return {title, goal};
}

void savePuzzleFile(Page& page, const QDialog& dialog, const QString& title, const std::any& puzzle) {
    const DocumentBase& document = page.baseDocument();
    if (dialog.result() == addToPack)
        return addToPackFile(page, {&document.kind(), puzzle});
    static const QRegularExpression unsafe(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = QString(title).remove(unsafe).simplified();
    const QString path =
        askFileToSave(&page, Ui::tr("Save as a puzzle"),
                      (name.isEmpty() ? Ui::tr("%1-puzzle").arg(document.baseName()) : name) + ".playbench",
                      {Ui::tr("Puzzles") + " (*.playbench)"})
            .path;
    if (path.isEmpty())
        return;
    if (const std::optional<Problem> failure =
            writeFile(path, FilesInUse::scenarioGuard(), writeScenario({&document.kind(), puzzle})))
        return page.notice().report({*failure});
    page.notice().mention(
        Ui::tr("The puzzle is in %1. Whoever opens that file can play it.").arg(QFileInfo(path).fileName()));
}

} // namespace playbench
