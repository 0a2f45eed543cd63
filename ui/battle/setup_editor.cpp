#include "ui/battle/setup_editor.h"

#include "core/battle/edits.h"
#include "ui/common/look/ui_text.h"

namespace playbench::battle {

void SetupEditor::edit(const QString& label, const std::function<void(Scenario&)>& change) const {
    const bool wasUnderWay = !scenario().turns.isEmpty();
    document.commit(detail::withSetupChanged(scenario(), change), label);
    if (wasUnderWay && scenario().turns.isEmpty())
        notice.mention(Ui::tr("The battle starts again with this change. Undo brings its turns back."));
}

void SetupEditor::pasteTeam(Side side, const QString& text) const {
    document.requestAddition(text, {.settings = {{"side", tokenOf(sideTokens(), side).id}}});
}

} // namespace playbench::battle
