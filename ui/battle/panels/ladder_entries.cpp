#include "ui/battle/panels/ladder_entries.h"

#include "core/battle/model/ladder.h"
#include "ui/battle/panels/team_picker.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/page/page.h"

#include <QRandomGenerator>
#include <QSettings>

namespace playbench::battle {
namespace {

bool isBeaten(int rung) {
    return QSettings().value("ladder/" + QString::number(rung + 1)).toBool();
}

void challenge(Page& page, int rung, const QString& title) {
    const QStringList team =
        pickSpecies(&page, QSettings().value("ladder/team").toStringList(), ladderTeam, ladderTeam);
    if (team.isEmpty())
        return;
    QSettings().setValue("ladder/team", team);
    emit page.scenarioRead(
        {findKind("battle"), ladderBattle(ladder()[rung], team, QRandomGenerator::global()->generate())},
        {Origin::Type::Puzzle, title, QString::number(rung)});
}

} // namespace

LibraryEntries ladderEntries() {
    LibraryEntries entries;
    for (int rung = 0; rung < std::ssize(ladder()); ++rung) {
        const QString title = Message::tr("Rival %1: %2").with(rung + 1, ladder()[rung].title).translated();
        entries.push_back(
            {"rival-" + QString::number(rung + 1),
             title + (isBeaten(rung) ? " ✓" : ""),
             [rung] { return AnyScenario{findKind("battle"), ladderBattle(ladder()[rung], {"Pikachu"}, 1)}; },
             {},
             [=](Page& page) { challenge(page, rung, title); }});
    }
    return entries;
}

int rungOf(const Document<Scenario>& document) {
    if (document.origin().type != Origin::Type::Puzzle)
        return -1;
    const auto& original = std::any_cast<const Scenario&>(document.state().original);
    const bool isAsSet =
        document.scenario().teams == original.teams && document.scenario().plays == original.plays;
    return isAsSet ? document.origin().id.toInt() : -1;
}

void rememberWin(int rung) {
    QSettings().setValue("ladder/" + QString::number(rung + 1), true);
}

int nextRung() {
    int rung = 0;
    while (rung + 1 < std::ssize(ladder()) && isBeaten(rung))
        ++rung;
    return rung;
}

} // namespace playbench::battle
