#include "ui/lawn/panels/puzzle_bar.h"

#include "core/lawn/search/puzzle_course.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QSettings>

namespace playbench::lawn {
namespace {

QString starsText(int stars) {
    return QString(stars, u'★') + QString(mostStars - stars, u'☆');
}

int rememberedStars(const QString& key) {
    return std::clamp(QSettings().value("puzzleStars/" + key).toInt(), 0, mostStars);
}

QString describeRules(const Scenario& scenario) {
    QStringList rules{Ui::tr("Hold every lane within the budget, with each plant on ground that suits it.")};
    if (scenario.reach)
        rules << Ui::tr("A plant hurts only zombies that it can attack.");
    if (scenario.volley)
        rules << Ui::tr("Every plant in a lane fires, not just the outermost.");
    return rules.join(' ');
}

} // namespace

QString starsEarned(const Scenario& puzzle) {
    return starsText(rememberedStars(puzzleKey(puzzle)));
}

PuzzleBar::PuzzleBar(const Document<Scenario>& document, const Playback& playback)
    : document_(document), title_(makeWrappedLabel({}, "strong")), goal_(makeWrappedLabel()),
      spent_(makeLabel()), result_(makeWrappedLabel()),
      hint_(makeButton("hint", Ui::tr("Hint"), "wand",
                       [this] {
                           hintedRevision_ = document_.revision();
                           showState();
                       })),
      next_(makeButton("nextPuzzle", Ui::tr("Next puzzle"), {},
                       [this] { emit coursePuzzleWanted(place_ + 1); })) {
    title_->setObjectName("puzzleTitle");
    goal_->setObjectName("puzzleGoal");
    result_->setObjectName("puzzleResult");
    // The garden must not jump when there is something to say.
    result_->setFixedHeight(std::max(fontMetrics().height() * 2, hint_->sizeHint().height()));
    QWidget* heading = makeRow({title_, spent_});
    static_cast<QBoxLayout*>(heading->layout())->setStretchFactor(title_, 1);
    QWidget* outcome = makeRow({result_, next_, hint_});
    static_cast<QBoxLayout*>(outcome->layout())->setStretchFactor(result_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    for (QWidget* row : {heading, static_cast<QWidget*>(goal_), outcome})
        layout->addWidget(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    document.follow(this, [this] { refresh(); });
    connect(&playback, &Playback::timeChanged, this, [this, &playback](double time) {
        if (!document_.scenario().puzzle || hasPlayed() || time == 0 ||
            time < static_cast<double>(playback.length()))
            return;
        playedRevision_ = document_.revision();
        hintedRevision_ = 0;
        refresh();
        emit played();
    });
}

void PuzzleBar::refresh() {
    const Scenario& scenario = document_.scenario();
    if (!scenario.puzzle)
        return;
    if (const QString key = puzzleKey(scenario); key != key_) {
        key_ = key;
        place_ = placeInCourse(scenario);
        solution_.reset();
        job_.run([scenario](const Cancelled& cancelled) { return solve(scenario, cancelled); },
                 [this, key](Solution solution) {
                     solution_ = std::move(solution);
                     if (key == puzzleKey(document_.scenario()))
                         showState();
                 });
    }
    showState();
}

void PuzzleBar::showState() {
    const Scenario& scenario = document_.scenario();
    if (!scenario.puzzle)
        return;
    const bool isJudged = hasPlayed() && solution_;
    const Judgement judgement = hasPlayed() && solution_ ? judge(scenario, *solution_) : Judgement();
    if (judgement.stars > rememberedStars(key_))
        QSettings().setValue("puzzleStars/" + key_, judgement.stars);

    Puzzle words = *scenario.puzzle;
    if (words.title.isEmpty() && place_ >= 0) {
        const CoursePuzzle& known = puzzleCourse()[place_];
        words = {Message::tr("Puzzle %1: %2").with(place_ + 1, known.title).translated(),
                 known.goal.translated()};
    }
    title_->setText((words.title.isEmpty() ? Ui::tr("Puzzle") : words.title.simplified().left(80)) + "  " +
                    starsText(rememberedStars(key_)));
    goal_->setText((describeRules(scenario) + ' ' + words.goal.simplified().left(longestGoal)).trimmed());
    const qint64 cost = gardenCost(scenario);
    spent_->setText(Message::tr("%1 of %2 sun spent").with(cost, scenario.budget).translated());
    setRole(spent_, cost > scenario.budget ? "bad" : "strong");

    const bool isHinting = hintedRevision_ == document_.revision();
    result_->setText(
        isHinting && solution_ ? hintFor(scenario, *solution_).translated()
        : !isJudged            ? (isHinting || hasPlayed()
                                      ? Ui::tr("Working it out…")
                                      : Ui::tr("Three stars for the cheapest win, and two for up to a quarter more."))
        : judgement.stars > 0  ? starsText(judgement.stars) + "  " + judgement.reason.translated()
                               : Ui::tr("Not won. %1").arg(judgement.reason.translated()));
    setRole(result_, isHinting ? "" : !isJudged ? "quiet" : judgement.stars > 0 ? "good" : "bad");
    next_->setVisible(judgement.stars > 0 && place_ >= 0 && place_ + 1 < std::ssize(puzzleCourse()));
}

} // namespace playbench::lawn
