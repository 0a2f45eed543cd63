#include "ui/lawn/panels/puzzle_dialog.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/puzzle/puzzle_file.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/lawn/panels/puzzle_panel.h"
#include "ui/lawn/stage/plain_names.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace playbench::lawn {
namespace {

class PuzzleDialog : public QDialog {
public:
    PuzzleDialog(QWidget* parent, Scenario garden, const Puzzle& words)
        : QDialog(parent), garden_(std::move(garden)), verdict_(makeWrappedLabel(Ui::tr("Working it out…"))),
          buttons_(makePuzzleButtons(this)) {
        setWindowTitle(Ui::tr("Save as a puzzle"));
        std::tie(title_, goal_) = makePuzzleFields(words);
        verdict_->setObjectName("newPuzzleVerdict");
        verdict_->setMinimumSize(fontMetrics().height() * 36, fontMetrics().height() * 6);
        verdict_->setAlignment(Qt::AlignTop);
        QSpinBox* budget = makeSpinBox("newPuzzleBudget", Ui::tr("Budget"), 0, maxBudget, [this](int amount) {
            garden_.budget = amount;
            check();
        });
        showValue(budget, garden_.budget);
        budget->setKeyboardTracking(true);
        (new QVBoxLayout(this))
            ->addWidget(makeColumn({makeForm({title_, goal_, budget}), verdict_, buttons_}));
        allowSaving(false);
        job_.run([garden = garden_](const Cancelled& cancelled) { return solve(garden, cancelled); },
                 [this](Solution solution) {
                     solution_ = std::move(solution);
                     check();
                 });
    }

    [[nodiscard]] Result<Scenario> puzzle() const {
        return asPuzzle(garden_, {title_->text().trimmed(), goal_->text().trimmed()}, solution_);
    }

private:
    [[nodiscard]] QStringList plantsOfSolution() const {
        QStringList names;
        for (const Defence& lane : solution_.lanes)
            for (const Plant& plant : lane.line.value_or(Line()))
                names << plainNames(plant.species);
        names.removeDuplicates();
        return names;
    }

    void allowSaving(bool isAllowed) {
        for (QAbstractButton* button : buttons_->buttons())
            button->setEnabled(isAllowed || buttons_->buttonRole(button) == QDialogButtonBox::RejectRole);
    }

    void check() {
        if (solution_.lanes.size() != garden_.lanes.size())
            return;
        const Result<Scenario> made = puzzle();
        verdict_->setText(
            (made ? Message::tr("Three stars will take %1 sun, with: %2. To rule a plant out, take it off "
                                "sale in the Catalogue. The puzzle starts with nothing planted.")
                        .with(solution_.cost(), plantsOfSolution())
                  : made.problems().front().message)
                .translated());
        setRole(verdict_, made ? "" : "bad");
        allowSaving(static_cast<bool>(made));
    }

    Scenario garden_;
    Solution solution_;
    LatestJob job_{this};
    QLineEdit* title_ = nullptr;
    QLineEdit* goal_ = nullptr;
    QLabel* verdict_;
    QDialogButtonBox* buttons_;
};

} // namespace

void saveAsPuzzle(Page& page, const Puzzle& words) {
    const DocumentBase& document = page.baseDocument();
    PuzzleDialog dialog(&page, document.current().as<Scenario>(), words);
    while (dialog.exec() != QDialog::Rejected) {
        const Result<Scenario> puzzle = dialog.puzzle();
        if (!puzzle)
            return page.notice().report(puzzle.problems());
        if (savePuzzleFile(page, dialog, puzzle->puzzle.value_or(Puzzle()).title, *puzzle))
            return;
    }
}

} // namespace playbench::lawn
