#pragma once

#include "core/championship/model/scenario.h"

#include <QWidget>

namespace playbench::championship {

/// Names the champions, or the leaders while races are left.
class ChampionsBanner : public QWidget {
public:
    struct Holder {
        QString heading;
        QString name;
        QString detail;
        QColor colour;
    };
    /// The drivers' title, then the teams' if there is one.
    using Holders = std::vector<Holder>;

    ChampionsBanner();

    static Holders holdersOf(const Scenario& season, int afterRound);
    void setHolders(Holders holders);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Holders holders_;
};

} // namespace playbench::championship
