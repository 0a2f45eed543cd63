#include "ui/championship/stage/season_header.h"

#include "core/championship/search/outlook.h"
#include "core/championship/tables/tables.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/stage/playback_bar.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"

#include <QBoxLayout>
#include <QSlider>

namespace playbench::championship {
namespace {

QString describeMoment(const Scenario& season, int afterRound) {
    const int round = std::min(afterRound, roundsRun(season));
    if (round == 0)
        return Ui::tr("Before the first round.");
    const QString moment = Ui::tr("After round %1 of %2, %3.")
                               .arg(round)
                               .arg(season.rounds.size())
                               .arg(season.rounds[round - 1].name);
    if (isOver(season, afterRound))
        return moment + ' ' +
               (season.year == 0 ? Ui::tr("The season is over, unless you add a round.")
                                 : Ui::tr("The season is over."));
    QStringList names;
    for (const Contender& contender : titleRace(season, afterRound))
        if (contender.canWin)
            names << shortName(season, contender.driver);
    constexpr int mostNames = 5;
    if (names.size() == 1)
        return moment + ' ' + Ui::tr("Only %1 can still win.").arg(names.first());
    return moment + ' ' +
           (names.size() > mostNames ? Ui::tr("%1 drivers can still win.").arg(names.size())
                                     : Ui::tr("Can still win: %1.").arg(names.join(", ")));
}

} // namespace

SeasonHeader::SeasonHeader(const SeasonDocument& document, QWidget* provenance)
    : document_(document), banner_(new ChampionsBanner),
      slider_(makeSlider("afterRound", Ui::tr("Standings after round"))), moment_(makeWrappedLabel()),
      summary_(
          document, this,
          [this] {
              return [season = document_.scenario(), round = afterRound()](const Cancelled&) {
                  return Summary{ChampionsBanner::holdersOf(season, round), describeMoment(season, round)};
              };
          },
          [this](const Summary& summary) {
              banner_->setHolders(summary.holders);
              moment_->setText(summary.moment);
          }) {
    slider_->setPageStep(1);
    connect(slider_, &QSlider::valueChanged, this, [this](int round) {
        afterRound_ = round == slider_->maximum() ? wholeSeason : round;
        summary_.refresh(slider_->isSliderDown() ? LatestJob::LetFinish : LatestJob::Cancel);
        emit roundChosen();
    });
    moment_->setObjectName("moment");
    moment_->setFixedHeight(fontMetrics().height() * 2);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(slider_, 36);
    row->addWidget(moment_, 64);
    row->addWidget(makeButton("share", Ui::tr("Share…"), "image", [this] { emit shareWanted(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(provenance);
    layout->addWidget(banner_);
    layout->addLayout(row);

    showJobOver(banner_, summary_.job(), "summaryJob", Ui::tr("Working it out…"));
    connect(&document, &DocumentBase::replaced, this, [this] { showWholeSeason(); });
    document.follow(this, [this] { refresh(); });
}

int SeasonHeader::afterRound() const {
    return afterRound_ < roundsRun(document_.scenario()) ? afterRound_ : wholeSeason;
}

void SeasonHeader::refresh() {
    const int run = roundsRun(document_.scenario());
    afterRound_ = afterRound();
    const QSignalBlocker blocker(slider_);
    slider_->setMaximum(run);
    slider_->setValue(std::min(afterRound_, run));
    slider_->setEnabled(run > 0);
}

} // namespace playbench::championship
