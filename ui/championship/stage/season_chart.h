#pragma once

#include "ui/championship/stage/season_clock.h"
#include "ui/common/document/derived.h"
#include "ui/common/stage/line_chart.h"

namespace playbench::championship {

/// Each driver's points, position or gap to the leader by round.
class SeasonChart : public QWidget {
public:
    SeasonChart(const SeasonDocument& document, const SeasonClock& clock);

    [[nodiscard]] LineChart& chart() const { return *chart_; }

    [[nodiscard]] QImage picture() const;

private:
    const SeasonDocument& document_;
    const SeasonClock& clock_;
    LineChart* chart_;
    int measure_ = 0;
    Derived<ChartData> data_;
};

} // namespace playbench::championship
