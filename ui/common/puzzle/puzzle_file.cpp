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
#include <QSettings>
#include <QTimer>

namespace playbench {
namespace {

constexpr int addToPack = QDialog::Accepted + 1;

/// A pack goes by its last puzzle, which every part of it has. The setting is how many were left after the
/// one that the player had reached.
QString packSetting(const Puzzle& puzzle) {
    return "packs/" + keyOfPuzzle(QCborMap::fromJsonObject(puzzle.next.last().toObject()));
}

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

void openFromPack(Page& page, const Puzzle& puzzle, int index) {
    const Result<AnyScenario> next = puzzleInPack(puzzle.next, index);
    if (!next)
        return page.notice().report(next.problems());
    QSettings().setValue(packSetting(puzzle), puzzle.next.size() - index - 1);
    // Not the pack's name, which Save would offer, and so put one puzzle in the place of all.
    emit page.scenarioRead(*next, {Origin::Type::Puzzle, Ui::tr("A puzzle from a pack"), "pack"});
}

void offerToResume(Page& page, const Puzzle& puzzle) {
    if (puzzle.next.isEmpty())
        return;
    const auto count = static_cast<int>(puzzle.next.size());
    const int left = QSettings().value(packSetting(puzzle), count).toInt();
    if (left < 0 || left >= count)
        return;
    // Opening ends by showing the file's own notes, which would take the place of this.
    QTimer::singleShot(0, &page, [=, &page] {
        page.notice().mention(
            Ui::tr("You have come to puzzle %1 of %2.").arg(count - left + 1).arg(count + 1));
        page.notice().offer("resumePack", Ui::tr("Go on from there"),
                            [=, &page] { openFromPack(page, puzzle, count - left - 1); });
    });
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
