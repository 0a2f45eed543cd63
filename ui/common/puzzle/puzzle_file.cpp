#include "ui/common/puzzle/puzzle_file.h"

#include "core/files/files.h"
#include "core/scenario/envelope.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/file_dialogs.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace playbench {

std::pair<QLineEdit*, QLineEdit*> makePuzzleFields(const Puzzle& words) {
    QLineEdit* title = makeLineEdit("newPuzzleTitle", Ui::tr("Name"), [](const QString&) {});
    QLineEdit* goal = makeLineEdit("newPuzzleGoal", Ui::tr("A tip for the player"), [](const QString&) {});
    title->setMaxLength(80);
    goal->setMaxLength(longestGoal);
    title->setText(words.title);
    goal->setText(words.goal);
    return {title, goal};
}

void savePuzzleFile(Page& page, const QString& title, const std::any& puzzle) {
    const DocumentBase& document = page.baseDocument();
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
