#include "ui/championship/championship_page.h"

#include "core/championship/import/import.h"
#include "core/championship/model/race_edits.h"
#include "core/championship/model/subject.h"
#include "core/scenario/envelope.h"
#include "core/scenario/load.h"
#include "ui/championship/panels/roster_editors.h"
#include "ui/championship/panels/share_panel.h"
#include "ui/championship/panels/system_editor.h"
#include "ui/championship/panels/table_looks.h"
#include "ui/championship/stage/poster.h"
#include "ui/championship/stage/season_verdict.h"
#include "ui/championship/stage/title_view.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/stage/playback_bar.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/tool_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QSettings>
#include <QStackedWidget>

namespace playbench::championship {

ChampionshipPage::ChampionshipPage()
    : GamePage("championship"), realSeasons_(new RealSeasons(*this)), clock_(document()),
      rounds_(new RoundList(document())), race_(new RaceEditor(document(), notice())),
      chart_(new SeasonChart(document())), banner_(new ChampionsBanner),
      standings_(new StandingsView(document(), clock_.playback())),
      showPosterWindow_(lazyToolWindow(this, Ui::tr("Poster"), {820, 620},
                                       [this] { return makeSharePanel(document(), clock_); })),
      summary_(
          document(), this,
          [this] {
              return [season = scenario(), round = clock_.afterRound()](const Cancelled&) {
                  return Summary{ChampionsBanner::holdersOf(season, round), seasonVerdict(season, round)};
              };
          },
          [this](const Summary&) { showSummary(); }) {
    connect(&document(), &DocumentBase::replaced, this, [this] {
        highlight({});
        if (scenario().drivers.isEmpty())
            setView(DriverEditing);
        else
            setView(roundsRun(scenario()) == 0 ? RaceEditing : StandingsPicture);
    });
    connect(rounds_, &RoundList::chosen, this, [this](int round) { openSession(round, SessionType::Race); });
    connect(rounds_, &RoundList::added, race_, &RaceEditor::focusName);
    connect(&clock_, &SeasonClock::roundChosen, this, [this] {
        markRound();
        summary_.refresh(LatestJob::LetFinish);
        refreshTables();
    });
    showJobOver(banner_, summary_.job(), "summaryJob", Ui::tr("Working it out…"));
    dressTables(results(), document(), clock_);
    assemble({.side = makeSidePanel(),
              .stage = makeStage(),
              .paint = paintPicture,
              .playName = Ui::tr("What if")});
    document().follow(stage_, [this] { markRound(); });
}

QWidget* ChampionshipPage::makeSidePanel() {
    QPushButton* paste = makeButton("pasteRound", Ui::tr("Paste the next round"), "paste", [this] {
        if (const QString text = QApplication::clipboard()->text(); !text.trimmed().isEmpty())
            document().requestAddition(text);
        else
            notice().refuse(
                Ui::tr("Copy a finishing order first: this season's car numbers or names, winner first."));
    });
    QPushButton* rulings = makeButton("editRulings", Ui::tr("Rulings…"), {},
                                      lazyToolWindow(this, Ui::tr("Rulings"), {760, 320}, [this] {
                                          return makeRulingsEditor(document(), notice());
                                      }));
    rulings->setToolTip(Ui::tr(
        "The stewards' decisions: take points from a driver or team, or exclude one from the season."));
    QWidget* rules = makeColumn({makeSystemPicker(document()), rulings});
    QWidget* tools = makeColumn({makeNameField(document(), "leagueName"), rounds_->makeMoveButtons()});
    QWidget* panel = makeColumn({realSeasons_, rounds_, paste, makeRulesAndTools(rules, tools),
                                 showOnlyIn(Mode::Play, makeWhatIfButtons())});
    static_cast<QBoxLayout*>(panel->layout())->setStretchFactor(rounds_, 1);
    return panel;
}

QWidget* ChampionshipPage::makeWhatIfButtons() {
    QPushButton* again = makeButton("playAgain", Ui::tr("Start again"), "rewind", [this] {
        document().commit(document().state().scenario.as<Scenario>(), Ui::tr("Start again"));
    });
    QPushButton* keep = makeButton("keepPlay", Ui::tr("Keep these changes"), {}, [this] {
        Scenario tried = scenario();
        setMode(Mode::Build);
        document().commit(std::move(tried), Ui::tr("Keep these changes"));
    });
    return makeColumn({again, keep});
}

QWidget* ChampionshipPage::makeStage() {
    stage_ = new QStackedWidget;
    stage_->setObjectName("stage");
    // Both are in the order of View.
    for (QWidget* view : QWidgetList{
             makeColumn({banner_, standings_}), chart_, race_, makeDriversEditor(document(), notice()),
             makeTeamsEditor(document(), notice()), new TitleView(document(), clock_)})
        stage_->addWidget(view);
    views_ = makeComboBox("view", Ui::tr("View"),
                          {Ui::tr("Standings"), Ui::tr("Chart"), Ui::tr("Edit race"), Ui::tr("Edit drivers"),
                           Ui::tr("Edit teams"), Ui::tr("What decides the title")},
                          [this](int index) { setView(static_cast<View>(index)); });
    transport_ = makePlaybackBar(clock_.playback(), [this](double time) {
        return Ui::tr("Round %1 of %2").arg(static_cast<int>(time)).arg(scenario().rounds.size());
    });
    return makeColumn({makeRow({makeLabel(Ui::tr("View"), "quiet"), views_, nullptr}), stage_, transport_});
}

void ChampionshipPage::setView(View view) {
    showValue(views_, view);
    stage_->setCurrentIndex(view);
}

ChampionshipPage::View ChampionshipPage::view() const {
    return static_cast<View>(stage_->currentIndex());
}

QList<TableEntry> ChampionshipPage::tablesIn(Mode mode) const {
    const TableEntry results{"results", Ui::tr("Every result, with its points. Click one to edit it.")};
    const TableEntry systems{"systems", Ui::tr("Who would be champion under each year's points.")};
    const TableEntry drivers{"drivers", Ui::tr("The drivers' standings. Ctrl-click two for a head to head.")};
    if (mode == Mode::Exercise)
        return {{"champions", Ui::tr("The driver and the team that the exam asks for.")},
                drivers,
                results,
                systems};
    QList<TableEntry> entries{drivers,
                              {"teams", Ui::tr("The teams' standings.")},
                              {"grid", Ui::tr("Each driver's place in each race.")}};
    const int round = clock_.afterRound();
    if (roundsRun(scenario()) == 0)
        return entries;
    if (!isOver(scenario(), round))
        entries += {{"title", Ui::tr("The most that each driver can still score.")},
                    {"clinch", Ui::tr("The results that would settle the drivers' title next time.")},
                    {"team_clinch", Ui::tr("The margins that would settle the teams' title next time.")}};
    return entries +
           QList{results,
                 TableEntry{"progress", Ui::tr("Each driver's points and position after each round.")},
                 systems};
}

void ChampionshipPage::showSummary() {
    const Summary& summary = summary_.value();
    banner_->setHolders(summary.holders);
    if (mode() != Mode::Play || summary.verdict.isEmpty())
        return setVerdict(summary.verdict);
    if (scenario() == document().state().scenario.as<Scenario>())
        return setVerdict(Ui::tr("This is a copy: click a round and drag its drivers, or try other points."));
    setVerdict(Ui::tr("What if: %1").arg(summary.verdict), "caution");
}

void ChampionshipPage::followMode() {
    if (mode() == Mode::Play)
        static_cast<Fold*>(findChild<QToolButton*>("foldRules")->parentWidget())->setOpen(true);
    showSummary();
}

void ChampionshipPage::markRound() {
    const int round = clock_.afterRound();
    chart_->chart().markStep(round == wholeSeason ? -1 : round - 1);
}

void ChampionshipPage::highlight(const QString& driverId) {
    chart_->chart().highlight(driverId);
    standings_->highlight(driverId);
}

Bulletin ChampionshipPage::bulletinInView() const {
    static const QHash<QString, Topic> topics{{"teams", Topic::Teams}, {"grid", Topic::Grid}};
    Bulletin bulletin =
        bulletinOn(scenario(), topics.value(results().currentName(), Topic::Drivers), clock_.afterRound());
    if (mode() == Mode::Play)
        bulletin.heading = Ui::tr("What if: %1").arg(bulletin.heading);
    return bulletin;
}

QImage ChampionshipPage::picture() const {
    if (view() == ChartPicture)
        return chart_->picture();
    return imageOf(Poster(bulletinInView(), scenario(), QSettings().value("darkPicture", true).toBool()));
}

QString ChampionshipPage::text() const {
    const bool isPostable = QStringList{"drivers", "teams", "grid"}.contains(results().currentName());
    return isPostable ? chatText(bulletinInView()) : Page::text();
}

void ChampionshipPage::extendExportMenu(QMenu& menu) {
    menu.addAction(Ui::tr("A poster, with a logo or of one race…"), this, showPosterWindow_)
        ->setObjectName("poster");
}

QString ChampionshipPage::exportName() const {
    return mode() == Mode::Play ? Page::exportName() + "-what-if" : Page::exportName();
}

Settings ChampionshipPage::tableSettings() const {
    const int round = clock_.afterRound();
    return round == wholeSeason ? Settings() : Settings{{"afterRound", QString::number(round)}};
}

void ChampionshipPage::openSession(int round, SessionType type, int row) {
    rounds_->select(round);
    setView(RaceEditing);
    race_->open(round, type, row);
}

bool ChampionshipPage::paste(const QString& text) {
    const Result<TextFile> file =
        view() == DriverEditing && text.size() < 200'000 ? decodeText({{}, text.toUtf8()}) : Problems();
    if (!file || (!isRoster(*file) && (isOneMoreRace(scenario(), *file) ||
                                       !likeliestKinds({*file}).isEmpty() || isScenarioFile(*file))))
        return false;
    document().requestAddition(text, {.format = isRoster(*file) ? QString() : "roster"});
    return true;
}

void ChampionshipPage::showAddition(const std::any& before) {
    const auto& old = std::any_cast<const Scenario&>(before);
    std::optional<std::pair<int, SessionType>> entered;
    const auto places = [](const Session* session) {
        QList<std::pair<QString, int>> list;
        for (const Entry& entry : session ? session->results : QList<Entry>())
            list.emplaceBack(entry.driver, entry.position);
        return list;
    };
    forEachSession(scenario(), [&](int round, SessionType type, const Session& session) {
        if (places(&session) != places(round < old.rounds.size() ? old.rounds[round].session(type) : nullptr))
            entered = {round, type};
    });
    if (!entered) {
        if (old.rounds == scenario().rounds || old.drivers != scenario().drivers)
            setView(DriverEditing);
        return;
    }
    clock_.showWholeSeason();
    openSession(entered->first, entered->second);
}

/// The items are about the whole season.
void ChampionshipPage::showItem(const classroom::Item* item) {
    if (item) {
        clock_.showWholeSeason();
        setView(StandingsPicture);
    }
    banner_->setVisible(!item);
    transport_->setVisible(!item);
}

void ChampionshipPage::showSpotlight(const classroom::Spotlight& spotlight) {
    highlight(spotlight.places.isEmpty() ? QString() : scenario().drivers.value(spotlight.places[0][0]).id);
}

void ChampionshipPage::showRow(const Table& table, qint64 row, const QString& column) {
    const auto subject = table.subjectAt<Subject>(row, column);
    highlight(subject.driver);
    // A click in the grid follows along only while the race editor is open.
    const bool opensSession =
        results().currentName() == "grid" ? view() == RaceEditing : subject.result.has_value();
    if (subject.round && opensSession)
        openSession(*subject.round, subject.session, subject.result.value_or(-1));
}

void ChampionshipPage::offerToDismissAbsences(int round) {
    QStringList ids;
    QStringList names;
    for (const auto& [driver, missed] : doubtfulAbsences(scenario())) {
        if (missed != round)
            continue;
        ids << scenario().drivers[driver].id;
        names << scenario().drivers[driver].name;
    }
    notice().mention(
        Ui::tr("Not in this race: %1.").arg(names.mid(0, 8).join(", ") + (names.size() > 8 ? "…" : "")));
    notice().offer("knownAbsence", Ui::tr("A known absence"), [=, this] {
        document().edit(Ui::tr("A known absence"), [&](Scenario& next) { next.rounds[round].absent += ids; });
    });
}

void ChampionshipPage::showAnchor(const QList<int>& anchor) {
    if (anchor.size() > 1) {
        openSession(anchor[0], static_cast<SessionType>(anchor[1]), anchor[2]);
        if (anchor[2] < 0)
            offerToDismissAbsences(anchor[0]);
        return;
    }
    setView(DriverEditing);
    stage_->findChild<RecordTable*>("drivers")->goTo(anchor[0]);
}

} // namespace playbench::championship
