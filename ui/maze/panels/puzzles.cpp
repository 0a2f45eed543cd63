#include "ui/maze/panels/puzzles.h"

#include "core/maze/search/puzzle_course.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/puzzle/puzzle_file.h"
#include "ui/common/puzzle/puzzle_shelf.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace playbench::maze {

LibraryEntries puzzleEntries() {
    LibraryEntries entries;
    for (const auto& puzzle : puzzleCourse())
        entries.push_back(courseEntry("level-", static_cast<int>(entries.size()), puzzle.title,
                                      {findKind("maze"), puzzle.scenario}, puzzleKey(puzzle.scenario)));
    std::ranges::move(newPuzzleEntries("level-",
                                       [](Difficulty difficulty, quint32 seed) {
                                           return AnyScenario{findKind("maze"), newPuzzle(difficulty, seed)};
                                       }),
                      std::back_inserter(entries));
    return entries;
}

QString goalOf(const Scenario& level) {
    const Puzzle words = level.puzzle.value_or(Puzzle());
    const int place = level.puzzle && words.title.isEmpty() ? placeInCourse(level) : -1;
    return place >= 0 ? puzzleCourse()[place].goal.translated() : words.goal.simplified().left(longestGoal);
}

void saveAsPuzzle(Page& page, Scenario level, const Prospect* prospect) {
    if (!prospect || !prospect->plan || !prospect->isShortest)
        return page.notice().refuse(
            Ui::tr("A puzzle needs a par: a plan that is proved to be the shortest."));
    QDialog dialog(&page);
    dialog.setWindowTitle(Ui::tr("Save as a puzzle"));
    Puzzle words = level.puzzle.value_or(Puzzle());
    const auto [title, goal] = makePuzzleFields(words);
    goal->setMinimumWidth(goal->fontMetrics().height() * 24);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QLabel* par = makeWrappedLabel(Ui::tr("Three stars will take %1 ticks. To force your solution, limit the "
                                          "bombs or the ticks under Rules.")
                                       .arg(prospect->plan->ticks()));
    (new QVBoxLayout(&dialog))->addWidget(makeColumn({makeForm({title, goal}), par, buttons}));
    if (dialog.exec() != QDialog::Accepted)
        return;
    words.title = title->text().trimmed();
    words.goal = goal->text().trimmed();
    level.puzzle = words;
    savePuzzleFile(page, words.title, level);
}

} // namespace playbench::maze
