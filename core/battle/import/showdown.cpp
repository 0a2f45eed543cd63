#include "core/battle/import/showdown.h"

#include "core/battle/import/formats.h"
#include "core/battle/import/replay_import.h"
#include "core/battle/model/edits.h"
#include "core/battle/model/guesses.h"
#include "core/battle/rules/replay.h"
#include "core/files/preview.h"

#include <cmath>

namespace playbench::battle {
namespace {

const std::vector<TeamFormat>& formats() {
    static const std::vector<TeamFormat> all{packedFormat(), exportFormat()};
    return all;
}

QString formatSpread(const QString& label, const std::array<int, 5>& values, int omitted) {
    QStringList items;
    for (const int stat : {hpIndex, 0, 1, 3, specialDefenceIndex, 2})
        if (const int value = values[stat == specialDefenceIndex ? 3 : stat]; value != omitted)
            items << QString::number(value) + ' ' + statNames[stat];
    // Showdown takes a team with no EVs at all for an oversight, and rejects it. One point changes no stat.
    return label + ": " +
           (items.isEmpty() ? QString::number(std::max(1, omitted)) + " HP" : items.join(" / ")) + '\n';
}

/// The teams in some files, and the user's choice among them.
class Shelf {
public:
    Problems problems;

    Shelf(const TextFiles& files, const ImportOptions& options) : options_(options) {
        for (const TextFile& file : files) {
            const Result<int> format = chooseFormat(infoOf(formats()), file, options);
            const Result<TeamTexts> texts =
                format ? formats()[*format].read(file, options.cancelled) : format.problems();
            append(problems, texts.problems());
            if (texts && texts->empty())
                problems.push_back(
                    error("empty", Message::verbatim(file.name), Message::tr("There is no Pokémon in it.")));
            for (const TeamText& text : texts ? *texts : TeamTexts()) {
                texts_.push_back(text);
                names_ << (text.name.isEmpty() && files.size() > 1 ? stemOf(file.name) : text.name);
            }
        }
        names_ = distinctNames(names_);
    }

    [[nodiscard]] int size() const { return static_cast<int>(texts_.size()); }

    /// The team that the setting names, or else the one of this `rank` among those of the first games.
    Team take(const QString& key, const Message& label, int rank, int needed, Aliases& aliases) {
        std::vector<int> order(texts_.size());
        std::iota(order.begin(), order.end(), 0);
        const auto isLater = [this](int index) {
            return texts_[index].tier.startsWith("gen") && !texts_[index].tier.startsWith("gen1");
        };
        if (!std::ranges::all_of(order, isLater))
            std::erase_if(order, isLater);
        // With several files, the second team is the next file's.
        const auto other = std::ranges::find_if(
            order, [&](int index) { return texts_[index].file != texts_[order.front()].file; });
        const int usual =
            rank > 0 && other != order.end() ? *other : order[std::min<size_t>(rank, order.size() - 1)];
        const Result<int> chosen = chosenIndex(key, options_.settings.value(key), names_);
        append(problems, chosen.problems());
        const int index = chosen && *chosen >= 0 ? *chosen : usual;
        if (size() > needed && !options_.settings.contains(key)) {
            problems.push_back(
                note("which-team", Message::verbatim(texts_[index].file),
                     Message::tr("Of the %1 teams, “%2” was taken.").with(size(), names_[index])));
            problems.back().question = settingQuestion(key, label, names_, usual);
        } else if (size() > 1) {
            offer(options_, settingQuestion(key, label, names_, usual));
        }
        if (!read_.contains(index)) {
            const Result<Team> team = readTeam(texts_[index], options_.aliases, aliases, options_.cancelled);
            append(problems, team.problems());
            read_.insert(index, team ? *team : Team());
        }
        return read_[index];
    }

private:
    const ImportOptions& options_;
    TeamTexts texts_;
    QStringList names_;
    QHash<int, Team> read_;
};

QStringList namesOf(const Team& team) {
    QStringList names;
    for (const Pokemon& pokemon : team)
        names << pokemon.name();
    return names;
}

/// A team that is added to a replay goes to the side that it fits, unless the user has said which.
Result<Scenario> withTeamRevealed(const Scenario& game, std::optional<Side> side, const Team& team) {
    Result<Scenario> known = withRealTeam(game, side.value_or(Player), team);
    if (known || side)
        return known;
    const Result<Scenario> rivals = withRealTeam(game, Rival, team);
    return rivals ? rivals : known;
}

bool holdsGame(const Scenario& scenario) {
    return scenario.isImported() && !scenario.turns.isEmpty();
}

} // namespace

Result<Team> parseTeam(const TextFile& file) {
    const ImportOptions options;
    Shelf shelf({file}, options);
    Aliases aliases;
    const Team team =
        hasErrors(shelf.problems) ? Team() : shelf.take("team", Message::tr("Team"), 0, 1, aliases);
    return {team, shelf.problems};
}

QString formatTeam(const Team& team) {
    QStringList blocks;
    for (const Pokemon& pokemon : team) {
        QString text =
            (pokemon.nickname.isEmpty() ? pokemon.species : pokemon.nickname + " (" + pokemon.species + ')') +
            '\n';
        if (pokemon.level != maxLevel(Rules::Gen1))
            text += "Level: " + QString::number(pokemon.level) + '\n';
        std::array<int, 5> values{};
        std::ranges::transform(pokemon.statExp, values.begin(), [](int exp) {
            return std::min(252, static_cast<int>(std::ceil(std::sqrt(exp))));
        });
        if (pokemon.statExp != Pokemon().statExp)
            text += formatSpread("EVs", values, 0);
        values[hpIndex] = 0;
        for (int stat = 0; stat < hpIndex; ++stat) {
            values[stat] = pokemon.dvs[stat] * 2;
            values[hpIndex] = values[hpIndex] * 2 + pokemon.dvs[stat] % 2 * 2;
        }
        if (pokemon.dvs != Pokemon().dvs)
            text += formatSpread("IVs", values, 2 * maxDv);
        for (const MoveSlot& move : pokemon.moves)
            text += "- " + move.name + '\n';
        blocks << text;
    }
    return blocks.join('\n');
}

Result<Scenario> importTeams(const TextFiles& files, const ImportOptions& options) {
    Shelf shelf(files, options);
    if (hasErrors(shelf.problems))
        return shelf.problems;
    Scenario scenario{.rules = Rules::Gen1, .plays = {Policy::Random, Policy::Random}};
    scenario.teams = {shelf.take("team", Message::tr("Your team"), 0, 2, scenario.aliases),
                      shelf.take("rivalTeam", Message::tr("The rival's team"), 1, 2, scenario.aliases)};
    if (scenario.teams[Player].size() == maxTeam || scenario.teams[Rival].size() == maxTeam)
        scenario.clauses = {true, true};
    if (shelf.size() == 1)
        shelf.problems.push_back(
            note("mirror-match", Message::verbatim(files.front().name),
                 Message::tr("There is one team, so it plays against a copy of itself.")));
    return {scenario, shelf.problems};
}

Result<Scenario> withTeams(Scenario scenario, const TextFiles& files, const ImportOptions& options) {
    Shelf shelf(files, options);
    SettingsReader settings(options.settings);
    const Side side = settings.choice("side", sideTokens(), Player);
    append(shelf.problems, settings.problems());
    if (hasErrors(shelf.problems))
        return shelf.problems;
    const bool isPair = !settings.has("side") && (files.size() > 1 || settings.has("rivalTeam"));
    if (!isPair)
        offer(options, settingQuestion("side", Message::tr("Side"), sideTokens()));
    const Team first = shelf.take("team", isPair ? Message::tr("Your team") : Message::tr("Team"), 0,
                                  1 + isPair, scenario.aliases);
    const Team second =
        isPair ? shelf.take("rivalTeam", Message::tr("The rival's team"), 1, 2, scenario.aliases) : Team();
    if (hasErrors(shelf.problems))
        return shelf.problems;
    if (holdsGame(scenario)) {
        Result<Scenario> known = withTeamRevealed(
            scenario, isPair || settings.has("side") ? std::optional(side) : std::nullopt, first);
        if (known && isPair)
            known = withRealTeam(*known, Rival, second);
        scenario = valueAt(Message::verbatim(files.front().name), known, shelf.problems);
        return {scenario, shelf.problems};
    }
    return {withSetupChanged(scenario,
                             [&](Scenario& next) {
                                 setGen1Team(next, side, first);
                                 if (isPair)
                                     setGen1Team(next, Rival, second);
                             }),
            shelf.problems};
}

Message summarise(const Scenario& scenario) {
    if (holdsGame(scenario))
        return Message::tr("%1 against %2, in %n turn(s).", nullptr, replay(scenario).state.turn)
            .with(scenario.players[Player], scenario.players[Rival]);
    return Message::tr("%1 against %2.")
        .with(namesOf(scenario.teams[Player]), namesOf(scenario.teams[Rival]));
}

Change describeChange(const Scenario& before, const Scenario& after) {
    const auto choices = [](const SavedTurn& turn) { return turn.orders; };
    const bool keepsTurns = std::ranges::equal(before.turns, after.turns, {}, choices, choices);
    if (after.isImported() && (before.players != after.players || !keepsTurns))
        return {{Message::tr("The replay takes the place of the open battle.")}, false, Change::Fit::No};
    Change change{.onlyAdds = false, .fit = holdsGame(after) ? Change::Fit::Yes : Change::Fit::IfOwn};
    for (const Side side : bothSides)
        if (namesOf(before.teams[side]) != namesOf(after.teams[side]) ||
            (before.rules == after.rules && before.teams[side] != after.teams[side]))
            change.lines.push_back((side == Player ? Message::tr("Your team becomes: %1.")
                                                   : Message::tr("The rival's team becomes: %1."))
                                       .with(namesOf(after.teams[side])));
    if (before.rules != after.rules)
        change.lines.push_back(Message::tr("The rules become Red and Blue's."));
    if (before.clauses != after.clauses)
        change.lines.push_back(Message::tr("The sleep and freeze clauses are turned on."));
    if (!keepsTurns)
        change.lines.push_back(Message::tr("The battle starts again."));
    return change;
}

std::vector<FormatInfo> importFormats() {
    std::vector<FormatInfo> all = infoOf(formats());
    all.push_back(replayFormat());
    return all;
}

} // namespace playbench::battle
