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

/// The file's puzzles and then this one. A file that is not there yet starts with it.
Result<AnyScenario> packWith(const QString& path, const AnyScenario& puzzle) {
    if (!QFileInfo::exists(path))
        return puzzle;
    const Result<Input> file = readFile(path);
    return file ? withPuzzleAdded(*file, puzzle) : file.problems();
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

bool savePuzzleFile(Page& page, const QDialog& dialog, const QString& title, const std::any& value) {
    const DocumentBase& document = page.baseDocument();
    const bool isForPack = dialog.result() == addToPack;
    static const QRegularExpression unsafe(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = QString(title).remove(unsafe).simplified();
    const QString path =
        askFileToSave(&page,
                      isForPack ? Ui::tr("Choose the pack, or name a new one") : Ui::tr("Save as a puzzle"),
                      (name.isEmpty() ? Ui::tr("%1-puzzle").arg(document.baseName()) : name) + ".playbench",
                      {Ui::tr("Puzzles") + " (*.playbench)"}, !isForPack)
            .path;
    if (path.isEmpty())
        return false;
    const AnyScenario puzzle{&document.kind(), value};
    const Result<AnyScenario> saved = isForPack ? packWith(path, puzzle) : puzzle;
    if (!saved)
        page.notice().report(saved.problems());
    else if (const std::optional<Problem> failure =
                 writeFile(path, FilesInUse::scenarioGuard(), writeScenario(*saved)))
        page.notice().report({*failure});
    else
        page.notice().mention((isForPack
                                   ? Ui::tr("The puzzle is now the last of %1.")
                                   : Ui::tr("The puzzle is in %1. Whoever opens that file can play it."))
                                  .arg(QFileInfo(path).fileName()));
    return true;
}

} // namespace playbench
