#include "ui/maze/panels/puzzles.h"

#include "core/maze/search/puzzle_course.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/puzzle/puzzle_file.h"

#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace playbench::maze {

const PuzzleGame& puzzleGame() {
    static const PuzzleGame game = makePuzzleGame(findKind("maze"), "level-", puzzleCourse(), newPuzzle);
    return game;
}

void saveAsPuzzle(Page& page, Scenario level, const Prospect* prospect) {
    if (!prospect || !prospect->plan || !prospect->isShortest)
        return page.notice().refuse(
            Ui::tr("A puzzle needs a par: a plan that is proved to be the shortest."));
    QDialog dialog(&page);
    dialog.setWindowTitle(Ui::tr("Save as a puzzle"));
    const Puzzle words = level.puzzle.value_or(Puzzle());
    const auto [title, goal] = makePuzzleFields(words);
    goal->setMinimumWidth(goal->fontMetrics().height() * 24);
    QLabel* par = makeWrappedLabel(Ui::tr("Three stars will take %1 ticks. To force your solution, limit the "
                                          "bombs or the ticks under Rules.")
                                       .arg(prospect->plan->ticks()));
    (new QVBoxLayout(&dialog))
        ->addWidget(makeColumn({makeForm({title, goal}), par, makePuzzleButtons(&dialog)}));
    while (dialog.exec() != QDialog::Rejected) {
        level.puzzle = Puzzle{title->text().trimmed(), goal->text().trimmed(), words.unknown};
        if (savePuzzleFile(page, dialog, level.puzzle->title, level))
            return;
    }
}

} // namespace playbench::maze
