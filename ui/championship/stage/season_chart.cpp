#include "ui/championship/stage/season_chart.h"

#include "core/championship/model/sessions.h"
#include "core/championship/model/what_if.h"
#include "core/championship/search/outlook.h"
#include "core/championship/tables/tables.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/layouts.h"

namespace playbench::championship {
namespace {

/// More lines than this are only a tangle.
constexpr int mostDriversDrawn = 30;

enum Measure { Points, Positions, Gap };

ChartData chartOf(const Scenario& season, int measure, const Cancelled& cancelled) {
    const Progress progress = progressOf(season, wholeSeason, cancelled);
    const bool showsPositions = measure == Positions;
    std::vector<Fraction> baselines(progress.size());
    for (size_t round = 0; round < progress.size() && measure == Gap; ++round)
        if (const auto leader = std::ranges::find(progress[round], 1, &ProgressPoint::position);
            leader != progress[round].end())
            baselines[round] = leader->points;
    ChartData data{.title =
                       QStringList{Ui::tr("Points after each round"), Ui::tr("Position after each round"),
                                   Ui::tr("Gap to the leader after each round")}[measure],
                   .isRanking = showsPositions,
                   .placeholder = Ui::tr("The chart appears once a race has been run.")};
    for (int round = 0; round < std::ssize(progress); ++round) {
        data.steps << QString::number(round + 1);
        data.stepNames << describeRound(season, round).translated();
    }
    const QList<Driver> drivers = driversAsOf(season);
    QSet<QString> teamsDrawn;
    for (const Standing& standing : standings(season, Title::Drivers)) {
        if (std::ssize(data.series) == mostDriversDrawn)
            break;
        const Driver& driver = drivers[standing.index];
        Series series{shortened(shortName(season, standing.index)), driverColour(season, driver),
                      !driver.team.isEmpty() && teamsDrawn.contains(driver.team)};
        series.id = driver.id;
        teamsDrawn.insert(driver.team);
        for (const auto& round : progress) {
            const ProgressPoint& point = round[standing.index];
            series.values.push_back(
                !showsPositions ? boost::rational_cast<double>(point.points - baselines[series.values.size()])
                : point.position ? *point.position
                                 : qQNaN());
        }
        data.series.push_back(std::move(series));
    }
    return data;
}

} // namespace

SeasonChart::SeasonChart(const SeasonDocument& document, const SeasonClock& clock)
    : document_(document), clock_(clock), chart_(new LineChart("seasonChart", Ui::tr("Chart of the season"))),
      data_(
          document, this, [this] { return std::bind_front(chartOf, clock_.shown(), measure_); },
          [this](const ChartData& data) { chart_->setData(data); }) {
    QComboBox* measure =
        makeComboBox("measure", Ui::tr("What the chart shows"),
                     {Ui::tr("Points"), Ui::tr("Positions"), Ui::tr("Gap to the leader")}, [this](int index) {
                         measure_ = index;
                         data_.refresh();
                     });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 5, 0, 0);
    layout->setSpacing(5);
    layout->addWidget(makeRow({measure, nullptr}));
    layout->addWidget(chart_, 1);
    showJobOver(chart_, data_.job(), "chartJob", Ui::tr("Drawing the chart…"));
    connect(&clock, &SeasonClock::classChosen, this, [this] { data_.refresh(); });
    connect(&document, &DocumentBase::replaced, this, [this] { chart_->highlight({}); });
}

QImage SeasonChart::picture() const {
    const Scenario season = clock_.shown();
    const QString name = season.name.isEmpty() ? document_.origin().title : season.name;
    return chart_->toImage(labelled(name, season, document_.isOnScratch()), namesOf(season.rounds));
}

} // namespace playbench::championship
