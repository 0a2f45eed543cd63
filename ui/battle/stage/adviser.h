#pragma once

#include "core/battle/tables/search_tables.h"
#include "ui/common/jobs/latest_job.h"

namespace playbench::battle {

/// "wins 62%", never rounded to a certainty.
QString describeChance(const Option& option);

/// The chance of winning from a position, in a sentence: a quick figure first, and then better ones.
class Adviser : public QObject {
    Q_OBJECT

public:
    /// It only thinks while `view` is in sight.
    explicit Adviser(QWidget* view);

    void advise(const Scenario& scenario, const Replay& position);
    void forget();
    /// Empty until the first figures are in.
    [[nodiscard]] const Advice& advice() const { return advice_; }

    [[nodiscard]] const QString& sentence() const { return sentence_; }

signals:
    void advised();

private:
    void refine(const Scenario& scenario, const Replay& position, int iterations);

    Advice advice_;
    QString sentence_;
    LatestJob job_;
};

} // namespace playbench::battle
