#include "core/battle/import/replay_log.h"

#include "core/battle/model/pokemon.h"
#include "core/common/names.h"

namespace playbench::battle {
namespace {

/// The log gives the maximum HP of its owner's team, but not the DVs and stat experience behind it.
void fitMaxHp(Pokemon& pokemon, int maxHp) {
    Pokemon trial = pokemon;
    // The HP DV is made of the lowest bits of the others.
    for (int dv = maxDv; dv >= 0; --dv) {
        for (int stat = 0; stat < 4; ++stat)
            trial.dvs[stat] = maxDv - 1 + ((dv >> (3 - stat)) & 1);
        for (int root = 252; root >= 0; root -= 4) {
            trial.statExp.back() = root == 252 ? maxStatExp : root * root;
            const int reached = maxHpOf(trial, Rules::Gen1);
            if (reached == maxHp)
                pokemon = trial;
            if (reached <= maxHp)
                break;
        }
        if (maxHpOf(pokemon, Rules::Gen1) == maxHp)
            return;
    }
}

void addGuessedMoves(Pokemon& pokemon) {
    for (MoveSlot move : sensibleMoves(*speciesOf(pokemon), pokemon.level, Rules::Gen1)) {
        move.isGuess = true;
        if (pokemon.moves.size() < maxMoves &&
            std::ranges::count(pokemon.moves, move.name, &MoveSlot::name) == 0)
            pokemon.moves << move;
    }
}

void addGuessedMembers(Team& team, int size) {
    static const QStringList mostPlayed{"Tauros", "Chansey", "Snorlax", "Exeggutor", "Starmie", "Alakazam"};
    for (const QString& species : mostPlayed)
        if (team.size() < size && std::ranges::count(team, species, &Pokemon::species) == 0)
            team << Pokemon{.species = species, .level = team.first().level, .isGuess = true};
}

/// Follows the log for what it shows of each team.
class TeamSpotter {
public:
    std::array<Team, 2> teams;

    /// What is wrong with the line, if anything. The errors name no place.
    Problems read(LogLine& line) {
        if (line.kind == "switch")
            return sendIn(line);
        Field& own = fields_[line.side];
        const Field& foe = fields_[other(line.side)];
        if (own.active < 0 || foe.active < 0)
            return {error("no-leaders", {},
                          Message::tr("This comes before both sides have sent out a Pokémon. The start of "
                                      "the replay is missing."))};
        if (line.kind == "-damage" || line.kind == "-heal")
            own.shownHp[own.active] = line.fields.value(0).section(' ', 0, 0);
        else if (line.kind == "faint")
            own.shownHp[own.active] = "0";
        else if (line.kind == "-transform")
            own.owner = foe.owner;
        else if (line.kind == "move")
            return reveal(own, line.fields.value(0), line.from.isEmpty());
        else if (line.kind == "-start" && line.fields.value(0) == "Disable")
            return reveal(own, line.fields.value(1));
        else if (line.kind == "-start" && line.fields.value(0) == "Mimic") {
            own.mimicked = line.fields.value(1);
            return reveal(foe, own.mimicked);
        }
        return {};
    }

    [[nodiscard]] bool hasAllFainted(Side side) const {
        return std::ranges::count(fields_[side].shownHp, "0") == teams[side].size();
    }

private:
    struct Field {
        int active = -1;
        std::pair<Side, int> owner; ///< Whose moves it has: its own, or those that Transform copied.
        QString mimicked;
        std::array<QString, maxTeam> shownHp;
    };

    /// Two of a team may share a name and a species. Then only their HP tells them apart.
    [[nodiscard]] int findMember(Side side, const Pokemon& seen, const QString& hp) const {
        const Field& field = fields_[side];
        int found = -1;
        for (int index = 0; index < teams[side].size(); ++index) {
            const Pokemon& member = teams[side][index];
            if (member.species != seen.species || member.nickname != seen.nickname ||
                member.level != seen.level || index == field.active || field.shownHp[index] == "0")
                continue;
            if (field.shownHp[index] == hp)
                return index;
            found = index;
        }
        const bool isUnhurt = hp.section('/', 0, 0) == hp.section('/', 1);
        return isUnhurt && teams[side].size() < maxTeam ? -1 : found;
    }

    /// "|switch|p1a: Toro|Tauros, L74, M|100/100".
    Problems sendIn(LogLine& line) {
        const QStringList details = line.fields.value(0).split(", ");
        const Result<const Species*> species = findSpecies(details.first());
        if (!species)
            return species.problems();
        Pokemon seen{.species = (*species)->name};
        if (foldName(line.name) != foldName(details.first()))
            seen.nickname = line.name;
        if (const QString level = details.value(1); level.startsWith('L'))
            seen.level = level.mid(1).toInt();
        if (seen.level < 1 || seen.level > maxLevel(Rules::Gen1))
            return {error("bad-level", {},
                          Message::tr("“%1” is not a level from 1 to 100.").with(excerpt(details.value(1))))};

        Team& team = teams[line.side];
        const QString hp = line.fields.value(1).section(' ', 0, 0);
        line.member = findMember(line.side, seen, hp);
        if (line.member < 0) {
            if (team.size() == maxTeam)
                return {overLimit({}, Message::tr("Pokémon on a side"), maxTeam)};
            if (const std::optional<ShownHp> shown = parseShownHp(hp); shown && !shown->isShare())
                fitMaxHp(seen, shown->outOf);
            line.member = static_cast<int>(team.size());
            team << seen;
        }
        Field& field = fields_[line.side];
        field = {line.member, {line.side, line.member}, {}, field.shownHp};
        field.shownHp[line.member] = hp;
        return {};
    }

    /// A move that another one called, or that goes on from an earlier turn, is not `chosen`.
    Problems reveal(const Field& user, const QString& name, bool isChosen = true) {
        const Result<const Move*> move = findMove(name);
        if (!move)
            return move.problems();
        QList<MoveSlot>& moves = teams[user.owner.first][user.owner.second].moves;
        if (isChosen && name != user.mimicked && (*move)->data.effect != Effect::Struggle &&
            moves.size() < maxMoves && std::ranges::count(moves, (*move)->name, &MoveSlot::name) == 0)
            moves << slotFor(**move, Rules::Gen1);
        return {};
    }

    std::array<Field, 2> fields_;
};

} // namespace

Result<std::array<Team, 2>> teamsIn(BattleLog& log) {
    TeamSpotter spotter;
    for (LogStep& step : log.steps) {
        for (LogLine& line : step.lines) {
            if (Problems problems = spotter.read(line); !problems.empty()) {
                problems.front().where = atLine(log.file, line.number);
                return problems;
            }
        }
    }
    for (const Side side : bothSides) {
        Team& team = spotter.teams[side];
        if (std::ranges::count(log.steps.front().lines, side, &LogLine::side) == 0)
            return error("no-leaders", Message::verbatim(log.file),
                         Message::tr("The replay does not begin with a Pokémon sent out by each side."));
        // Old logs do not give the sizes.
        const int likelySize = log.loser == side && spotter.hasAllFainted(side) ? 0 : maxTeam;
        addGuessedMembers(team, log.teamSizes[side] > 0 ? log.teamSizes[side] : likelySize);
        std::ranges::for_each(team, addGuessedMoves);
    }
    return spotter.teams;
}

} // namespace playbench::battle
