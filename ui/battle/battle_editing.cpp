#include "ui/battle/battle_editing.h"

#include "core/battle/pokemon.h"
#include "core/battle/showdown.h"
#include "ui/common/ui_text.h"

namespace playbench::battle {
namespace {

Pokemon underRules(const Pokemon& old, Rules rules) {
    const Species* species = speciesOf(old);
    Pokemon pokemon =
        makePokemon(species ? *species : **findSpecies("Eevee"), std::min(old.level, maxLevel(rules)), rules);
    pokemon.nickname = old.nickname;
    pokemon.unknown = old.unknown;
    QList<MoveSlot> moves;
    for (const MoveSlot& slot : old.moves)
        if (const Result<const Move*> move = findMove(slot.name))
            moves << slotFor(**move, rules);
    pokemon.moves = moves.isEmpty() ? pokemon.moves : moves;
    return pokemon;
}

/// An edit of the level or the maximum must not leave more HP or uses than that.
void keepInRange(Scenario& scenario) {
    for (Team& team : scenario.teams) {
        for (Pokemon& pokemon : team) {
            if (pokemon.hp >= maxHpOf(pokemon, scenario.rules))
                pokemon.hp.reset();
            for (MoveSlot& move : pokemon.moves)
                if (move.ppLeft >= move.pp)
                    move.ppLeft.reset();
        }
        if (std::ranges::all_of(team, [](const Pokemon& pokemon) { return pokemon.hp == 0; }))
            team.first().hp = 1;
    }
}

} // namespace

void editSetup(ScenarioPage& page, const QString& label, const std::function<void(Scenario&)>& change) {
    Scenario next = page.scenario();
    change(next);
    if (next == page.scenario())
        return;
    keepInRange(next);
    const bool wasUnderWay = !std::exchange(next.turns, {}).isEmpty();
    page.document().commit(std::move(next), label);
    if (wasUnderWay)
        page.notice().mention(
            Ui::tr("The battle starts again with this change. Undo brings its turns back."));
}

void pasteTeam(ScenarioPage& page, Side side, const QString& text) {
    const Result<TextFile> file = decodeText({Ui::tr("Pasted text"), text.toUtf8()});
    const Result<Team> team = file ? parseTeam(*file) : file.problems();
    if (team)
        editSetup(page, Ui::tr("Paste a team"), [&](Scenario& next) {
            changeRules(next, Rules::Gen1);
            next.teams[side] = *team;
        });
    page.notice().report(team.problems());
}

void changeRules(Scenario& scenario, Rules rules) {
    if (std::exchange(scenario.rules, rules) == rules)
        return;
    scenario.chart = {};
    scenario.plays[Rival] = rules == Rules::Practice ? Policy::Never : Policy::Random;
    for (Team& team : scenario.teams)
        for (Pokemon& pokemon : team)
            pokemon = underRules(pokemon, rules);
}

} // namespace playbench::battle
