#pragma once

#include "core/championship/standings.h"
#include "ui/championship/champions_banner.h"
#include "ui/championship/race_editor.h"
#include "ui/championship/season_chart.h"

class QLabel;
class QListWidget;
class QSlider;
class QTabWidget;

namespace playbench::championship {

class ChampionshipPage : public SeasonPage {
public:
    ChampionshipPage();

    /// A finishing order becomes the next round.
    bool absorb(const Inputs& inputs) override;

protected:
    void showRow(const QString& name, const Table& table, qint64 row) override;
    void showAnchor(const QList<int>& anchor) override;
    [[nodiscard]] TableSources tableSources() const override;

private:
    QWidget* makePalette();
    QWidget* makeRoundList();
    QWidget* makeHeader();
    QWidget* makeStage();
    void showRounds();
    void showStandingsSummary();
    void openSession(int round, SessionType type, int row = -1);
    void appendRound();
    void addRoster(const TextFile& roster);
    void swapRound(int direction);

    int afterRound_ = wholeSeason;
    LatestJob summaryJob_;
    ChampionsBanner* banner_;
    RaceEditor* race_;
    SeasonChart* chart_;
    QTabWidget* stage_ = nullptr;
    QListWidget* rounds_ = nullptr;
    QSlider* slider_ = nullptr;
    QLabel* moment_ = nullptr;
};

} // namespace playbench::championship
