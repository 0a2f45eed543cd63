#include "ui/battle/panels/setup_editor.h"

#include "core/battle/model/edits.h"
#include "ui/common/look/ui_text.h"

namespace playbench::battle {

void SetupEditor::edit(const QString& label, const std::function<void(Scenario&)>& change) const {
    const bool wasUnderWay = !scenario().turns.isEmpty();
    document.commit(withSetupChanged(scenario(), change), label);
    if (wasUnderWay && scenario().turns.isEmpty())
        notice.mention(Ui::tr("The battle starts again with this change. Undo brings its turns back."));
}

void SetupEditor::setTeam(const QString& label, Side side, const Team& team) const {
    edit(label, [&](Scenario& next) {
        if (next.rules == Rules::Gen1 && next.teams[side] != team)
            setGen1Team(next, side, team);
        next.teams[side] = team;
    });
}

void SetupEditor::pasteTeam(Side side, const QString& text) const {
    document.requestAddition(text, {.settings = {{"side", tokenOf(sideTokens(), side).id}}});
}

} // namespace playbench::battle
