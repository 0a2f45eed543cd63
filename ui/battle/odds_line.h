#pragma once

#include "core/battle/odds.h"
#include "core/battle/replay.h"
#include "ui/common/document/document.h"

#include <QLabel>

namespace playbench::battle {

/// The chance of winning from here, in a sentence. It first simulates each of the player's choices, and shows
/// its progress in the sentence's place.
class OddsLine : public QLabel {
    Q_OBJECT

public:
    explicit OddsLine(const Document<Scenario>& document);

signals:
    void chanceFound(playbench::battle::Choice choice, double chance);

private:
    /// The last opening is none: the player's policy chooses.
    using Openings = std::vector<std::optional<Choice>>;

    void start();
    void estimate(const Replay& position, const Openings& openings, size_t index);

    const Document<Scenario>& document_;
    LatestJob job_{this};
};

} // namespace playbench::battle
