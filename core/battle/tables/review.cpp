#include "core/battle/tables/review.h"

#include "core/battle/model/move_names.h"
#include "core/battle/model/subject.h"
#include "core/battle/search/solver.h"
#include "core/battle/tables/luck.h"
#include "core/battle/tables/search_tables.h"
#include "core/common/in_parallel.h"

namespace playbench::battle {
namespace {

/// Less than this is within the search's noise, and is not put into words.
constexpr double notableChange = 0.05;
constexpr double leastCostShown = 0.005;

/// The iterations for a position that is searched, and for one that is solved.
struct Allowance {
    int search = 0;
    int solve = 0;
};

/// A long game shares out the time of one of ordinary length.
Allowance sharedOut(const Scenario& scenario, const Replay& replay, ReviewDepth depth) {
    const auto small =
        static_cast<double>(std::ranges::count_if(replay.decisions, isSmallBattle, &Decision::state));
    const auto large = static_cast<double>(replay.decisions.size()) - small;
    const bool isQuick = depth == ReviewDepth::Quick;
    const double search = scenario.thinking / (isQuick ? 50.0 : 3.0) * std::min(1.0, 75 / (large + 1));
    const double solve = std::min(scenario.thinking, iterationsToSolve) *
                         (isQuick ? std::min(0.1, 1.5 / (small + 1)) : std::min(1.0, 25 / (small + 1)));
    return {std::max(std::min(scenario.thinking, 500), static_cast<int>(search)),
            std::max(20, static_cast<int>(solve))};
}

class Reviewer {
public:
    Reviewer(const Scenario& scenario, const Replay& replay, ReviewDepth depth, const Cancelled& cancelled)
        : scenario_(scenario), replay_(replay), cancelled_{cancelled.poll},
          allowance_(sharedOut(scenario, replay, depth)), isRefined_(depth == ReviewDepth::Refined),
          mostAlternatives_(depth == ReviewDepth::Quick ? 3 : 6),
          retrials_(depth == ReviewDepth::Quick ? 300 : 2'000) {}

    /// `share` is of the usual iterations.
    [[nodiscard]] double chanceAt(const State& state, double share = 1) const {
        const Outcome outcome = outcomeOf(state);
        if (outcome == Outcome::Ongoing)
            return ask(scenario_, state, share).chance();
        // As in the advice, a tie is half a win only between two who both search.
        if (outcome == Outcome::Tie)
            return scenario_.plays[Rival] == Policy::Expert ? 0.5 : 0;
        return outcome == Outcome::PlayerWins ? 1 : 0;
    }

    [[nodiscard]] ReviewedTurn judgeChoices(int index) const {
        const Decision& decision = replay_.decisions[index];
        // Once refined, this is the very question that the buttons ask, so that a position has one figure.
        const Advice advice = isRefined_ ? adviceFor(scenario_, replay_.setup, decision.state,
                                                     scenario_.thinking, 1, cancelled_)
                                         : ask(scenario_, decision.state);
        std::vector<Option> rivals = advice.foeOptions;
        // Advice against a rival of known habits does not weigh that rival's choices.
        if (scenario_.plays[Rival] != Policy::Expert && decision.choices[Rival].kind != Choice::Pass) {
            Scenario betweenExperts = scenario_;
            betweenExperts.plays[Rival] = Policy::Expert;
            rivals = ask(betweenExperts, decision.state).foeOptions;
        }
        for (Option& option : rivals)
            option.chance = 1 - option.chance;
        return {advice.chance(),
                advice.doubt(),
                {verdictOn(index, Player, advice.options), verdictOn(index, Rival, rivals)}};
    }

    /// Only the other ways that the turn could have gone are searched, so one without dice has no luck at
    /// all.
    void judgeLuck(int index, ReviewedTurn& turn, double chanceAfter) const {
        const Decision& decision = replay_.decisions[index];
        if (awaitsReplacement(decision.state))
            return;
        Alternatives alternatives = alternativesTo(
            replay_.setup, decision.state, {turn.verdicts[Player].choice, turn.verdicts[Rival].choice},
            happeningAt(replay_, index), retrials_, Random(scenario_.seed, (quint64{1} << 52) + index));
        constexpr double leastLikelihood = 0.02;
        double weighed = 1;
        for (int rank = 0; const auto& [state, likelihood] : alternatives.others) {
            if (rank++ >= mostAlternatives_ || likelihood < leastLikelihood)
                weighed -= likelihood;
            else
                turn.luck +=
                    likelihood * (chanceAfter - chanceAt(state, std::clamp(2 * likelihood, 0.2, 1.0)));
        }
        turn.luck /= std::max(leastLikelihood, weighed);
        // Estimates can disagree, but the dice cannot take more than there was.
        const double given = turn.verdicts[Rival].cost.value_or(0) - turn.verdicts[Player].cost.value_or(0);
        const double chosen = std::clamp(turn.chance + given, 0.0, 1.0);
        if (turn.doubt > 0)
            turn.luck = std::clamp(turn.luck, -chosen, 1 - chosen);
        if (const std::optional<int> fluke = alternatives.flukes[turn.luck > 0 ? Player : Rival])
            turn.fluke = decision.firstEvent + *fluke;
    }

    /// Against a side that is lost whatever it does, the advice may count on any reply, and so excuse a
    /// blunder. In a solved position the advised play is worth its chance against every reply, which gives a
    /// second measure.
    void chargeForBlunders(int index, ReviewedTurn& turn, double chanceAfter) const {
        if (scenario_.plays[Rival] != Policy::Expert || !isSmallBattle(replay_.decisions[index].state) ||
            turn.doubt > 0)
            return;
        const double change = chanceAfter - turn.luck - turn.chance;
        Verdict& loser = turn.verdicts[change < 0 ? Player : Rival];
        if (!loser.isAdvised && std::abs(change) > loser.cost.value_or(0) + notableChange)
            loser.cost = std::min(std::abs(change), change < 0 ? turn.chance : 1 - turn.chance);
    }

private:
    [[nodiscard]] Advice ask(const Scenario& scenario, const State& state, double share = 1) const {
        const int iterations = isSmallBattle(state) ? allowance_.solve : allowance_.search;
        return adviceFor(scenario, replay_.setup, state, std::max(1, static_cast<int>(share * iterations)), 1,
                         cancelled_);
    }

    /// The options' chances are the side's own.
    [[nodiscard]] Verdict verdictOn(int index, Side side, const std::vector<Option>& options) const {
        const Choice choice = replay_.decisions[index].choices[side];
        if (choice.kind == Choice::Pass || options.empty())
            return {choice};
        const Advice advice{options};
        const auto meritOfMove = [](const Option& option) {
            return option.choice.kind == Choice::Switch ? -1 : option.share + option.chance;
        };
        const Option taken = replay_.turns[index].orders[side].isUnseen
                                 ? std::ranges::max(options, {}, meritOfMove)
                                 : advice.optionFor(choice);
        return {
            taken.choice, taken.share > 0 ? 0 : std::max(0.0, advice.chance() - taken.chance),
            advice.best().choice, taken.share > 0,
            isGuess(scenario_.teams[side], replay_.decisions[index].state.sides[side], advice.best().choice)};
    }

    const Scenario& scenario_;
    const Replay& replay_;
    Cancelled cancelled_;
    Allowance allowance_;
    bool isRefined_;
    int mostAlternatives_;
    int retrials_;
};

int turnNumberAt(const Replay& replay, int index) {
    const State& state = replay.decisions[index].state;
    return state.turn + (awaitsReplacement(state) ? 0 : 1);
}

Token stayToken() {
    return {"stay", Message::tr("Stay")};
}

Cell choiceCell(const Replay& replay, int index, Side side, Choice choice) {
    const State& state = replay.decisions[index].state;
    if (choice.kind == Choice::Switch)
        return replay.setup.teams[side][choice.index].name;
    if (choice.kind != Choice::Pass && mustStay(state, side))
        return stayToken();
    return moveLabel(replay.setup.moveNames[chosenMove(replay.setup, state.sides[side], choice)]);
}

Cell takenCell(const Replay& replay, int index, Side side) {
    return replay.turns[index].orders[side].isUnseen
               ? Token{stayToken().id, Message::tr("Not shown")}
               : choiceCell(replay, index, side, replay.decisions[index].choices[side]);
}

Cell betterCell(const Replay& replay, int index, Side side, const Verdict& verdict) {
    return verdict.cost >= leastCostShown ? choiceCell(replay, index, side, verdict.best) : QString();
}

Cell costCell(const Verdict& verdict) {
    return verdict.cost ? Cell(Chance{*verdict.cost}) : Cell();
}

int pointsOf(double change) {
    return qRound(100 * std::abs(change));
}

/// The index of the turn with the most of something, if that is notable.
std::optional<int> turnWithMost(const Review& review,
                                const std::function<double(const ReviewedTurn&)>& amount) {
    const auto most = std::ranges::max_element(review.turns, {}, amount);
    if (most == review.turns.end() || amount(*most) < notableChange)
        return std::nullopt;
    return static_cast<int>(most - review.turns.begin());
}

void tellLuck(std::vector<Message>& sentences, const Replay& replay, const Review& review, Side favoured) {
    const std::optional<int> index = turnWithMost(
        review, [favoured](const ReviewedTurn& turn) { return favoured == Player ? turn.luck : -turn.luck; });
    if (!index)
        return;
    const ReviewedTurn& turn = review.turns[*index];
    const Message sentence =
        (favoured == Player ? Message::tr("Your best luck was on turn %1, worth %2 points.")
                            : Message::tr("Your worst luck was on turn %1, and cost %2 points."))
            .with(turnNumberAt(replay, *index), pointsOf(turn.luck));
    sentences.push_back(sentence);
    if (!turn.fluke)
        return;
    sentences.push_back(narrate(replay.setup, replay.events[*turn.fluke]));
    if (const int next = *turn.fluke + 1;
        next < std::ssize(replay.events) && replay.events[next].kind == EventKind::Faint)
        sentences.push_back(narrate(replay.setup, replay.events[next]));
}

void tellMistake(std::vector<Message>& sentences, const Replay& replay, const Review& review, Side side) {
    const std::optional<int> index = turnWithMost(
        review, [side](const ReviewedTurn& turn) { return turn.verdicts[side].cost.value_or(0); });
    if (!index)
        return;
    const Verdict& verdict = review.turns[*index].verdicts[side];
    const auto inWords = [](Choice choice, const Cell& name) {
        return choice.kind == Choice::Switch ? Cell(Message::tr("switching to %1").with(name)) : name;
    };
    sentences.push_back(
        (side == Player
             ? Message::tr("Your costliest choice was on turn %1: %2 gave up %3 points, and %4 was better.")
             : Message::tr(
                   "The rival's costliest choice was on turn %1: %2 gave up %3 points, and %4 was better."))
            .with(turnNumberAt(replay, *index), inWords(verdict.choice, takenCell(replay, *index, side)),
                  pointsOf(verdict.cost.value_or(0)),
                  inWords(verdict.best, betterCell(replay, *index, side, verdict))));
    if (verdict.isBestAGuess)
        sentences.push_back(Message::tr("The replay never shows that one: it is a guess."));
}

/// A search may see only a turn later how bad things are, so a large fall can have no one cause to its name.
void tellFall(std::vector<Message>& sentences, const Replay& replay, const Review& review) {
    constexpr double leastUnexplained = 0.12;
    std::optional<int> worst;
    double deepest = 0;
    for (int index = 0; index + 1 < std::ssize(review.turns); ++index) {
        const ReviewedTurn& turn = review.turns[index];
        if (const double fall = turn.chance - review.turns[index + 1].chance; fall > deepest) {
            deepest = fall;
            const double explained = turn.verdicts[Player].cost.value_or(0) - turn.luck;
            worst = fall - explained >= leastUnexplained ? std::optional(index) : std::nullopt;
        }
    }
    if (worst)
        sentences.push_back(Message::tr("The estimate fell most on turn %1, by %2 points.")
                                .with(turnNumberAt(replay, *worst), pointsOf(deepest)));
}

std::vector<Column> reviewColumns() {
    using enum ColumnType;
    const Message cost = Message::tr("The chance that the choice gave up, whatever the luck was.");
    const Message range = Message::tr("The range of a chance that is not settled. Empty when it is.");
    return {{"turn", Number, Message::tr("Turn")},
            {"choice", Text, Message::tr("You chose")},
            {"win_chance", Number, Message::tr("Chance"), Message::tr("Your chance before choosing.")},
            {"cost", Number, Message::tr("Cost"), cost},
            {"better", Text, Message::tr("Better")},
            {"luck", Number, Message::tr("Luck"),
             Message::tr("The change in your chance that the dice made, once both had chosen.")},
            {"dice", Text, Message::tr("What the dice did")},
            {"rival_choice", Text, Message::tr("Rival chose")},
            {"rival_cost", Number, Message::tr("Rival's cost"), cost},
            {"rival_better", Text, Message::tr("Better for the rival")},
            {"win_low", Number, Message::tr("At least"), range},
            {"win_high", Number, Message::tr("At most"), range}};
}

/// "switch" and "guess", for the columns that name a choice.
QStringList tagsOf(const ReviewedTurn& turn, const QString& column) {
    const Verdict& verdict = turn.verdicts[column.startsWith("rival") ? Rival : Player];
    const bool isBetter = column.endsWith("better") && verdict.cost >= leastCostShown;
    QStringList tags;
    if (isBetter ? verdict.best.kind == Choice::Switch
                 : column.endsWith("choice") && verdict.choice.kind == Choice::Switch)
        tags << "switch";
    if (isBetter && verdict.isBestAGuess)
        tags << "guess";
    return tags;
}

Row reviewRow(const Replay& replay, int index, const ReviewedTurn& turn) {
    Cell dice;
    if (turn.fluke && std::abs(turn.luck) >= notableChange) {
        const Event& event = replay.events[*turn.fluke];
        dice = Token{tokenOf(eventTokens(), event.kind).id, narrate(replay.setup, event)};
    }
    const auto bound = [&turn](double offset) {
        return turn.doubt > 0 ? Cell(Chance{std::clamp(turn.chance + offset, 0.0, 1.0)}) : Cell();
    };
    const auto& [yours, rivals] = turn.verdicts;
    return {turnNumberAt(replay, index),
            takenCell(replay, index, Player),
            Chance{turn.chance},
            Chance{yours.cost.value_or(0)},
            betterCell(replay, index, Player, yours),
            Chance{turn.luck},
            dice,
            takenCell(replay, index, Rival),
            costCell(rivals),
            betterCell(replay, index, Rival, rivals),
            bound(-turn.doubt),
            bound(turn.doubt)};
}

} // namespace

Review review(const Scenario& scenario, const Replay& replay, ReviewDepth depth, const Cancelled& cancelled) {
    const int count = static_cast<int>(replay.decisions.size());
    if (count == 0)
        return {};
    const Reviewer reviewer(scenario, replay, depth, cancelled);
    Review found{std::vector<ReviewedTurn>(count)};
    inParallel(count + 1, 0, [&](int index) {
        reportProgress(partOf(cancelled, 0, 2), index, count);
        if (isCancelled(cancelled))
            return;
        if (index == count)
            found.lastChance = reviewer.chanceAt(replay.state);
        else
            found.turns[index] = reviewer.judgeChoices(index);
    });
    inParallel(count, 0, [&](int index) {
        reportProgress(partOf(cancelled, 1, 2), index, count);
        if (isCancelled(cancelled))
            return;
        const double chanceAfter = index + 1 < count ? found.turns[index + 1].chance : found.lastChance;
        reviewer.judgeLuck(index, found.turns[index], chanceAfter);
        reviewer.chargeForBlunders(index, found.turns[index], chanceAfter);
    });
    return isCancelled(cancelled) ? Review() : found;
}

std::vector<Message> turningPoints(const Replay& replay, const Review& review) {
    if (review.turns.empty())
        return {};
    std::vector<Message> sentences;
    for (const Side side : {Rival, Player})
        tellLuck(sentences, replay, review, side);
    for (const Side side : bothSides)
        tellMistake(sentences, replay, review, side);
    tellFall(sentences, replay, review);
    if (sentences.empty())
        sentences.push_back(Message::tr("No one choice or roll of the dice moved your chance by 5 points."));
    if (resultOf(replay) != outcomeOf(replay.state))
        sentences.push_back(Message::tr("The game ends after turn %3. %1 Your chance was then %2.")
                                .with(narrate(replay.setup, replay.events.back()), Chance{review.lastChance},
                                      replay.state.turn));
    return sentences;
}

Table reviewTable(const Scenario& scenario, const Replay& replay, ReviewDepth depth,
                  const Cancelled& cancelled) {
    const Review found = review(scenario, replay, depth, cancelled);
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (int index = 0; index < std::ssize(found.turns); ++index) {
        rows.push_back(reviewRow(replay, index, found.turns[index]));
        subjects.push_back({.decision = index});
    }
    Table table = makeTable(reviewColumns(), std::move(rows));
    table.tags = [turns = found.turns](qint64 row, const QString& column) {
        return tagsOf(turns[row], column);
    };
    for (const Message& sentence : turningPoints(replay, found))
        table.note = table.note.isEmpty() ? sentence : Message::tr("%1 %2").with(table.note, sentence);
    if (found.turns.empty())
        table.note = Message::tr("Choose a move to begin.");
    return withSubjects(std::move(table), std::move(subjects));
}

} // namespace playbench::battle
