#include "ui/lawn/panels/puzzle_panel.h"

#include "core/lawn/search/puzzle_course.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/page/page.h"
#include "ui/common/puzzle/puzzle_file.h"

#include "ui/common/puzzle/stars.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/lawn/stage/plain_names.h"

namespace playbench::lawn {
namespace {

QString describeRules(const Scenario& scenario) {
    QStringList rules{Ui::tr("Each plant needs ground that suits it.")};
    if (scenario.reach)
        rules << Ui::tr("A plant hurts only zombies that it can attack.");
    else
        rules << Ui::tr("Any shooter hurts any zombie.");
    if (scenario.volley)
        rules << Ui::tr("Every plant in a lane fires, not just the outermost.");
    return rules.join(' ');
}

} // namespace

const PuzzleGame& puzzleGame() {
    static const PuzzleGame game = makePuzzleGame(findKind("lawn"), "puzzle-", puzzleCourse(), newPuzzle);
    return game;
}

PuzzlePanel::PuzzlePanel(GamePage<Scenario>& page, Playback& playback, LawnView* garden)
    : document_(page.document()), goal_(makeWrappedLabel()), stars_(makeWrappedLabel({}, "quiet")),
      hint_(makeButton("hint", Ui::tr("Hint"), "wand",
                       [this] {
                           hintedRevision_ = document_.revision();
                           showState();
                       })),
      // The street says how each lane ended.
      card_(new ResultCard(garden, [garden] { return garden->rectOf({0, 0, true}).left(); })),
      guide_(new PuzzleGuide(page, puzzleGame(), card_)) {
    goal_->setObjectName("puzzleGoal");
    stars_->setObjectName("puzzleStars");
    stars_->setToolTip(Ui::tr("Three stars for the cheapest win, and two for up to a quarter more."));
    QPushButton* start = makeButton("startAttack", Ui::tr("Start the attack"), {}, [&playback] {
        playback.rewind();
        playback.play();
    });
    start->setProperty("role", "primary");
    QPushButton* keep = makeButton("keepPlay", Ui::tr("Keep this garden"), {}, [this] { emit keepWanted(); });
    keep->setToolTip(
        Ui::tr("Puts these plants into the garden under Build. Until then, Play changes nothing."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    for (QWidget* row : QWidgetList{start, hint_, goal_, stars_, keep})
        layout->addWidget(row);

    connect(card_, &ResultCard::replayWanted, start, &QPushButton::click);
    connect(card_, &ResultCard::retryWanted, &playback, &Playback::rewind);
    connect(&document_, &DocumentBase::changed, card_, &QWidget::hide);
    document_.follow(this, [this] { refresh(); });
    connect(&playback, &Playback::timeChanged, this, [this, &playback](double time) {
        isAtEnd_ = time > 0 && time >= static_cast<double>(playback.length());
        if (!document_.isOnScratch() || !isAtEnd_)
            return card_->hide();
        hintedRevision_ = 0;
        if (hasPlayed())
            return showState();
        playedRevision_ = document_.revision();
        refresh();
        emit played();
    });
}

void PuzzlePanel::refresh() {
    const Scenario& scenario = document_.scenario();
    if (!document_.isOnScratch())
        return;
    if (const QString key = puzzleKey(scenario); key != key_) {
        key_ = key;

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

void PuzzlePanel::showState() {
    const Scenario& scenario = document_.scenario();
    if (!document_.isOnScratch() || !scenario.puzzle)
        return;
    const Judgement judgement = hasPlayed() && solution_ ? judge(scenario, *solution_) : Judgement();

    // The par may arrive after the attack has been rewound, and the stars are earned all the same.
    rememberStars(key_, judgement.stars);
    if (hasPlayed() && solution_ && isAtEnd_)
        guide_->showResult(judgement.stars);

    const QString goal = puzzleGame().goalOf(document_.current());
    goal_->setText((plainNames(goal) + '\n' + describeRules(scenario)).trimmed());
    stars_->setText(starsText(rememberedStars(key_)) + ' ' + Ui::tr("Cheapest is best."));

    announceVerdict(judgement);
}

void PuzzlePanel::announceVerdict(const Judgement& judgement) {
    const Scenario& scenario = document_.scenario();
    const bool isHinting = hintedRevision_ == document_.revision();
    const QString reason = plainNames(judgement.reason.translated());
    if (!isHinting && !hasPlayed())
        emit verdictChanged(
            Message::tr("Hold every lane with %1 sun: drag plants onto the lawn, then start the attack.")
                .with(scenario.budget)
                .translated(),
            "strong");
    else if (!solution_)
        emit verdictChanged(Ui::tr("Working it out…"), "strong");
    else if (isHinting)
        emit verdictChanged(plainNames(hintFor(scenario, *solution_).translated()), "strong");
    else if (judgement.stars > 0)
        emit verdictChanged(starsText(judgement.stars) + "  " + reason, "good");
    else
        emit verdictChanged(Ui::tr("Not won. %1").arg(reason), "bad");
}

} // namespace playbench::lawn
