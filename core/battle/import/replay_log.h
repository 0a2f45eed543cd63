#pragma once

#include "core/battle/model/scenario.h"
#include "core/files/format.h"

/// A Showdown replay, in the three stages of its reading: its lines, its teams, and its turns.
namespace playbench::battle {

/// "|-damage|p2a: Toro|61/100 par|[from] confusion".
struct LogLine {
    int number = 0; ///< In the file; for JSON, in its log.
    QString kind;
    Side side = Player;
    QString name;       ///< Of the Pokémon that it is about.
    QStringList fields; ///< Those after the Pokémon, less the ones in brackets.
    QString from;
    bool isSilent = false;
    int member = 0; ///< Who comes in, in a switch. Set by teamsIn().
};

/// A turn, or the replacing of fainted Pokémon after one.
struct LogStep {
    int number = 0; ///< Of its first line.
    bool isTurn = false;
    std::vector<LogLine> lines;
};

struct BattleLog {
    QString file;
    std::array<QString, 2> players;
    std::array<int, 2> teamSizes{}; ///< 0 when the log does not say.
    Clauses clauses{};
    std::vector<LogStep> steps; ///< The first sends out the leaders.
    std::optional<Side> loser;
    bool isTie = false;
    bool isTimeout = false;
};

/// "61/100 par". The other player's HP is shown in percent, and in old replays in 48ths.
struct ShownHp {
    int points = 0;
    int outOf = 100;
    Status status = Status::None;

    [[nodiscard]] bool isShare() const { return outOf == 100 || outOf == 48; }
};
std::optional<ShownHp> parseShownHp(const QString& text);
/// None for what is not one of Showdown's abbreviations.
Status statusShownAs(const QString& text);

/// Whether the file is a log, a replay's JSON, or a replay's web page.
bool holdsReplay(const TextFile& file);
/// The side that the setting `you` names becomes the player's.
Result<BattleLog> readBattleLog(const TextFile& file, const ImportOptions& options);
/// Members and moves are in the order in which they were shown, followed by guesses.
Result<std::array<Team, 2>> teamsIn(BattleLog& log);
/// `scenario` has the teams that teamsIn() found.
Result<QList<SavedTurn>> turnsIn(const BattleLog& log, const Scenario& scenario);

} // namespace playbench::battle
