#include "ui/lawn/panels/puzzle_panel.h"

#include "core/lawn/search/puzzle_course.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/page/page.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/lawn/stage/plain_names.h"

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
    QStringList rules{Ui::tr("Each plant needs ground that suits it.")};
    if (scenario.reach)
        rules << Ui::tr("A plant hurts only zombies that it can attack.");
    if (scenario.volley)
        rules << Ui::tr("Every plant in a lane fires, not just the outermost.");
    return rules.join(' ');
}

} // namespace

LibraryEntries puzzleEntries() {
    LibraryEntries entries;
    for (const CoursePuzzle& puzzle : puzzleCourse()) {
        const QString number = QString::number(entries.size() + 1);
        const QString title = Message::tr("Puzzle %1: %2").with(number, puzzle.title).translated();
        const AnyScenario scenario{findKind("lawn"), puzzle.scenario};
        entries.push_back(
            {"puzzle-" + number,
             title + ' ' + starsText(rememberedStars(puzzleKey(puzzle.scenario))),
             [scenario] { return scenario; },
             {},
             [=](Page& page) { emit page.scenarioRead(scenario, {Origin::Type::Puzzle, title, number}); }});
    }
    return entries;
}

PuzzlePanel::PuzzlePanel(const Document<Scenario>& document, Playback& playback)
    : document_(document), goal_(makeWrappedLabel()), stars_(makeWrappedLabel({}, "quiet")),
      hint_(makeButton("hint", Ui::tr("Hint"), "wand",
                       [this] {
                           hintedRevision_ = document_.revision();
                           showState();
                       })),
      next_(makeButton("nextPuzzle", Ui::tr("Next puzzle"), {},
                       [this] { emit coursePuzzleWanted(place_ + 1); })) {
    goal_->setObjectName("puzzleGoal");
    stars_->setObjectName("puzzleStars");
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
    for (QWidget* row : QWidgetList{start, makeRow({hint_, next_}), goal_, stars_, keep})
        layout->addWidget(row);

    document.follow(this, [this] { refresh(); });
    connect(&playback, &Playback::timeChanged, this, [this, &playback](double time) {
        if (!document_.isOnScratch() || hasPlayed() || time == 0 ||
            time < static_cast<double>(playback.length()))
            return;
        playedRevision_ = document_.revision();
        hintedRevision_ = 0;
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

void PuzzlePanel::showState() {
    const Scenario& scenario = document_.scenario();
    if (!document_.isOnScratch() || !scenario.puzzle)
        return;
    const Judgement judgement = hasPlayed() && solution_ ? judge(scenario, *solution_) : Judgement();
    if (judgement.stars > rememberedStars(key_))
        QSettings().setValue("puzzleStars/" + key_, judgement.stars);

    const bool usesCourseWords = scenario.puzzle->title.isEmpty() && place_ >= 0;
    const QString goal = usesCourseWords ? puzzleCourse()[place_].goal.translated() : scenario.puzzle->goal;
    goal_->setText(
        (plainNames(goal.simplified().left(longestGoal)) + ' ' + describeRules(scenario)).trimmed());
    stars_->setText(starsText(rememberedStars(key_)) + ' ' +
                    Ui::tr("Three stars for the cheapest win, and two for up to a quarter more."));
    next_->setVisible(place_ >= 0 && place_ + 1 < std::ssize(puzzleCourse()));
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
