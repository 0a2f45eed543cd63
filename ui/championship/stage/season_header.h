#pragma once

#include "core/championship/rules/standings.h"
#include "ui/championship/stage/champions_banner.h"
#include "ui/championship/stage/season_editing.h"
#include "ui/common/document/derived.h"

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
    struct Summary {
        ChampionsBanner::Holders holders;
        QString moment;
    };

    void refresh();

    const SeasonDocument& document_;
    int afterRound_ = wholeSeason;
    ChampionsBanner* banner_;
    QSlider* slider_;
    QLabel* moment_;
    Derived<Summary> summary_;
};

} // namespace playbench::championship
