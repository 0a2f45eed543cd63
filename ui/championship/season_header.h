#pragma once

#include "core/championship/standings.h"
#include "ui/championship/champions_banner.h"
#include "ui/championship/season_editing.h"

class QLabel;
class QSlider;

namespace playbench::championship {

/// The champions or leaders, and the slider that goes back through the rounds.
class SeasonHeader : public QWidget {
    Q_OBJECT

public:
    SeasonHeader(const SeasonDocument& document, QWidget* provenance);

    /// The round that the standings are to be shown after, or wholeSeason.
    [[nodiscard]] int afterRound() const;
    void showWholeSeason() { afterRound_ = wholeSeason; }

signals:
    /// The user moved the slider.
    void roundChosen();
    void shareWanted();

private:
    void refresh();
    void summarise();
    void forgetSummary();

    const SeasonDocument& document_;
    int afterRound_ = wholeSeason;
    ChampionsBanner* banner_;
    QSlider* slider_;
    QLabel* moment_;
    LatestJob job_{this};
};

} // namespace playbench::championship
