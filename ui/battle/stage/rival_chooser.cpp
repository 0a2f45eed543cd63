#include "ui/battle/stage/rival_chooser.h"

#include "core/battle/model/move_names.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/control.h"

namespace playbench::battle {

RivalChooser::RivalChooser() {
    named(this, "rivalChoice", Ui::tr("The rival's choice"));
    setToolTip(Ui::tr("Choose for the rival, and then for yourself."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(fontMetrics().height() * 11);
}

void RivalChooser::offer(const Replay& position, const Team& rivals) {
    const Setup& setup = position.setup;
    choices_.clear();
    clear();
    addItem(Ui::tr("The rival decides"));
    if (outcomeOf(position.state) != Outcome::Ongoing)
        return;
    for (const Choices& open : {moveChoices(position.state, Rival), switchChoices(position.state, Rival)})
        for (const Choice choice : open) {
            choices_.push_back(choice);
            const MoveId move = chosenMove(setup, position.state.sides[Rival], choice);
            const bool isSwitch = choice.kind == Choice::Switch;
            const QString text =
                isSwitch ? Ui::tr("Rival: to %1").arg(shortened(setup.teams[Rival][choice.index].name))
                         : Ui::tr("Rival: %1").arg(displayText(moveLabel(setup.moveNames[move])));
            addItem(isGuess(rivals, position.state.sides[Rival], choice) ? text + '?' : text);
        }
}

std::optional<Choice> RivalChooser::choice() const {
    return currentIndex() > 0 ? std::optional(choices_[currentIndex() - 1]) : std::nullopt;
}

} // namespace playbench::battle
