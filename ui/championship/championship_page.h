#pragma once

#include "core/championship/tables/bulletin.h"
#include "ui/championship/panels/real_seasons.h"
#include "ui/championship/stage/champions_banner.h"
#include "ui/championship/stage/race_editor.h"
#include "ui/championship/stage/round_list.h"
#include "ui/championship/stage/season_chart.h"
#include "ui/championship/stage/season_clock.h"
#include "ui/championship/stage/season_picture.h"
#include "ui/championship/stage/standings_view.h"
#include "ui/common/page/page.h"

class QComboBox;
class QStackedWidget;

namespace playbench::championship {

class ChampionshipPage : public GamePage<Scenario> {
public:
    ChampionshipPage();

    /// While the drivers are being edited, a list of names is a roster.
    bool paste(const QString& text) override;
    void showAddition(const std::any& before) override;
    [[nodiscard]] QImage picture() const override;
    [[nodiscard]] QString text() const override;
    void extendExportMenu(QMenu& menu) override;
    [[nodiscard]] QString exportName() const override;

protected:
    void showItem(const classroom::Item* item) override;
    void showSpotlight(const classroom::Spotlight& spotlight) override;
    [[nodiscard]] QList<TableEntry> tablesIn(Mode mode) const override;
    void followMode() override;
    [[nodiscard]] std::any scratchCopy() const override { return scenario(); }
    [[nodiscard]] QString scenarioName() const override { return scenario().name; }
    [[nodiscard]] double resultsShare(QSize) const override { return 0.5; }
    void showRow(const Table& table, qint64 row, const QString& column) override;
    void showAnchor(const QList<int>& anchor) override;
    [[nodiscard]] Settings tableSettings() const override;

private:
    enum View { StandingsPicture, ChartPicture, RaceEditing, DriverEditing, TeamEditing, TitleOutlookView };
    struct Summary {
        ChampionsBanner::Holders holders;
        QString verdict;
        QString rescoring;
        bool isAltered = false;
    };

    QWidget* makeSidePanel();
    QWidget* makeWhatIfButtons();
    QWidget* makeStage();
    void setView(View view);
    [[nodiscard]] View view() const;
    void showSummary();
    void showClasses();
    void pasteCalendar();
    void startNextSeason();
    void markRound();
    void highlight(const QString& driverId);
    /// Of the Title view or the table in view. None where that cannot be posted.
    [[nodiscard]] std::optional<Topic> topicInView() const;
    /// Of that topic, or else of the drivers.
    [[nodiscard]] Bulletin bulletinInView() const;
    void offerToDismissAbsences(int round);
    /// At its first race that is still to be run, or else its first.
    void openRound(int round);
    void openSession(int round, int session, int row = -1);

    RealSeasons* realSeasons_;
    SeasonClock clock_;
    RoundList* rounds_;
    RaceEditor* race_;
    SeasonChart* chart_;
    ChampionsBanner* banner_;
    StandingsView* standings_;
    QComboBox* views_ = nullptr;
    QComboBox* classes_ = nullptr;
    QStackedWidget* stage_ = nullptr;
    QWidget* transport_ = nullptr;
    Callback showPosterWindow_;
    Derived<Summary> summary_;
};

} // namespace playbench::championship
