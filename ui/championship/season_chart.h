#pragma once

#include "ui/championship/season_editing.h"
#include "ui/common/stage/line_chart.h"

namespace playbench::championship {

/// A driver's surname where that is enough, as their line is labelled.
QString chartName(const Scenario& season, int driver);

/// Each driver's points or position by round.
class SeasonChart : public QWidget {
public:
    SeasonChart(const SeasonDocument& document, NoticeBar& notice);

    [[nodiscard]] LineChart& chart() const { return *chart_; }

private:
    void refresh();

    const SeasonDocument& document_;
    LineChart* chart_;
    bool showsPositions_ = false;
    LatestJob job_{this};
};

} // namespace playbench::championship
