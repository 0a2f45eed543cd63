#pragma once

#include "ui/championship/stage/season_editing.h"
#include "ui/common/document/derived.h"
#include "ui/common/stage/line_chart.h"

namespace playbench::championship {

/// Each driver's points, position or gap to the leader by round.
class SeasonChart : public QWidget {
public:
    SeasonChart(const SeasonDocument& document);

    [[nodiscard]] LineChart& chart() const { return *chart_; }

    [[nodiscard]] QImage picture() const;

private:
    const SeasonDocument& document_;
    LineChart* chart_;
    int measure_ = 0;
    Derived<ChartData> data_;
};

} // namespace playbench::championship
