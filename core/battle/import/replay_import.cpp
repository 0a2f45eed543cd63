#include "core/battle/import/replay_import.h"

#include "core/battle/import/formats.h"
#include "core/battle/import/replay_log.h"
#include "core/battle/import/showdown.h"

namespace playbench::battle {
namespace {

Claim recogniseReplay(const TextFile& file, const ImportOptions&) {
    return holdsReplay(file) ? Claim::Sure : Claim::None;
}

Problems notesOnReplay(const BattleLog& log, const Scenario& scenario) {
    const Message where = Message::verbatim(log.file);
    int members = 0;
    int moves = 0;
    for (const Pokemon& pokemon : scenario.teams[Player] + scenario.teams[Rival]) {
        members += pokemon.isGuess ? 1 : 0;
        moves += static_cast<int>(std::ranges::count(pokemon.moves, true, &MoveSlot::isGuess));
    }
    Problems notes;
    if (members + moves > 0)
        notes.push_back(note("guesses", where,
                             Message::tr("What the replay never shows is guessed (Pokémon: %1, moves: %2). "
                                         "Add your team to it to replace your side's guesses.")
                                 .with(members, moves)));
    if (scenario.turns.isEmpty())
        notes.push_back(
            note("no-turns", where, Message::tr("The replay ends before its first turn is played.")));
    else if (!log.loser && !log.isTie)
        notes.push_back(note("unfinished", where, Message::tr("The replay stops before the battle ends.")));
    return notes;
}

Result<Scenario> importReplay(const TextFile& file, const ImportOptions& options) {
    if (const Result<int> format = chooseFormat({replayFormat()}, file, options); !format)
        return format.problems();
    Result<BattleLog> log = readBattleLog(file, options);
    if (!log)
        return log.problems();
    const Result<std::array<Team, 2>> teams = teamsIn(*log);
    if (!teams)
        return teams.problems();
    // Nothing is assumed of how a person plays, so the rival is taken for an expert.
    Scenario scenario{.rules = Rules::Gen1,
                      .plays = {Policy::Random, Policy::Expert},
                      .teams = *teams,
                      .clauses = log->clauses,
                      .players = log->players};
    const Result<QList<SavedTurn>> turns = turnsIn(*log, scenario);
    if (!turns)
        return turns.problems();
    scenario.turns = *turns;
    Problems problems = log.problems();
    append(problems, notesOnReplay(*log, scenario));
    return {scenario, problems};
}

} // namespace

FormatInfo replayFormat() {
    return {"replay",
            Message::tr("Showdown replay"),
            {"log", "json", "html", "htm", "txt"},
            {Nature::ReplayLog, Nature::Json, Nature::Html, Nature::Plain},
            recogniseReplay};
}

Result<Scenario> importFiles(std::optional<Scenario> open, const TextFiles& files,
                             const ImportOptions& options) {
    TextFiles replays;
    TextFiles teams;
    for (const TextFile& file : files) {
        const bool isReplay =
            options.format.isEmpty() ? holdsReplay(file) : options.format == replayFormat().id;
        (isReplay ? replays : teams).push_back(file);
    }
    if (replays.empty())
        return open ? withTeams(std::move(*open), files, options) : importTeams(files, options);
    if (replays.size() > 1)
        return error("several-replays", Message::verbatim(replays[1].name),
                     Message::tr("Only one replay can be opened at a time."));
    Result<Scenario> game = importReplay(replays.front(), options);
    if (!game || teams.empty())
        return game;
    const Result<Scenario> known = withTeams(*game, teams, options);
    Problems problems = game.problems();
    std::erase_if(problems, [](const Problem& problem) { return problem.code == "guesses"; });
    append(problems, known.problems());
    return {known ? *known : Scenario(), problems};
}

} // namespace playbench::battle
