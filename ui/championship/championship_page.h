#pragma once

#include "ui/championship/panels/real_seasons.h"
#include "ui/championship/stage/race_editor.h"
#include "ui/championship/stage/round_list.h"
#include "ui/championship/stage/season_chart.h"
#include "ui/championship/stage/season_header.h"
#include "ui/championship/stage/season_picture.h"
#include "ui/common/page/page.h"

class QTabWidget;

namespace playbench::championship {

class ChampionshipPage : public GamePage<Scenario> {
public:
    ChampionshipPage();

    /// While the drivers are being edited, a list of names is a roster.
    bool paste(const QString& text) override;
    void showAddition(const std::any& before) override;
    void extendExamples(QMenu& menu) override;

protected:
    void showItem(const classroom::Item* item) override;
    void showSpotlight(const classroom::Spotlight& spotlight) override;
    [[nodiscard]] PicturePainter picturePainter() const override { return paintPicture; }
    void showRow(const Table& table, qint64 row, const QString& column) override;
    void showAnchor(const QList<int>& anchor) override;
    [[nodiscard]] Settings tableSettings() const override;

private:
    QWidget* makePalette();
    QWidget* makeStage();
    void markRound();
    void offerToDismissAbsences(int round);
    void openSession(int round, SessionType type, int row = -1);

    RealSeasons* realSeasons_;
    SeasonHeader* header_;
    RoundList* rounds_;
    RaceEditor* race_;
    SeasonChart* chart_;
    QTabWidget* stage_ = nullptr;
};

} // namespace playbench::championship
