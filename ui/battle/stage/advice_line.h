#pragma once

#include "core/battle/tables/search_tables.h"
#include "ui/common/jobs/latest_job.h"

#include <QLabel>

namespace playbench::battle {

/// "wins 62%", never rounded to a certainty.
QString describeChance(double chance);

/// The chance of winning from a position, in a sentence: a quick figure first, and then better ones.
class AdviceLine : public QLabel {
    Q_OBJECT

public:
    AdviceLine();

    void advise(const Scenario& scenario, const Replay& position);
    /// Stops thinking, and says this instead.
    void say(const QString& text);
    /// Empty until the first figures are in.
    [[nodiscard]] const Advice& advice() const { return advice_; }

signals:
    void advised();

private:
    void refine(const Scenario& scenario, const Replay& position, int iterations);

    Advice advice_;
    LatestJob job_{this};
};

} // namespace playbench::battle
