#pragma once

#include "core/battle/rules/replay.h"

#include <QComboBox>

namespace playbench::battle {

/// In Build, what the rival does in the next turn. Its first entry leaves that to the rival's own play.
class RivalChooser : public QComboBox {
public:
    RivalChooser();

    /// Goes back to the first entry.
    /// What a replay never showed of `rivals` is marked as a guess.
    void offer(const Replay& position, const Team& rivals);
    [[nodiscard]] std::optional<Choice> choice() const;

private:
    std::vector<Choice> choices_;
};

} // namespace playbench::battle
