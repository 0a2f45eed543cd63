#include "ui/championship/championship_page.h"

#include "core/championship/import/import.h"
#include "core/championship/model/calendar.h"
#include "core/championship/model/classes.h"
#include "core/championship/model/race_edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/model/subject.h"
#include "core/championship/model/what_if.h"
#include "core/championship/rules/to_come.h"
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
      rounds_(new RoundList(document())), race_(new RaceEditor(document(), notice(), clock_)),
      chart_(new SeasonChart(document(), clock_)), banner_(new ChampionsBanner),
      standings_(new StandingsView(document(), clock_)),
      showPosterWindow_(lazyToolWindow(this, Ui::tr("Poster"), {820, 620},
                                       [this] { return makeSharePanel(document(), clock_); })),
      summary_(
          document(), this,
          [this] {
              return [season = clock_.shown(), round = clock_.afterRound()](const Cancelled&) {
                  return Summary{ChampionsBanner::holdersOf(season, round), seasonVerdict(season, round),
                                 describeRescoring(season).translated(), isAltered(season)};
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
    connect(rounds_, &RoundList::chosen, this, &ChampionshipPage::openRound);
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
    document().follow(stage_, [this] {
        markRound();
        showClasses();
    });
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
                                      lazyToolWindow(this, Ui::tr("Rulings"), {960, 320}, [this] {
                                          return makeRulingsEditor(document(), notice());
                                      }));
    rulings->setToolTip(Ui::tr(
        "The stewards' decisions: take points from a driver or team, or exclude one from the season."));
    QWidget* rules = makeColumn({makeSystemPicker(document()), rulings});
    QPushButton* calendar =
        makeButton("pasteCalendar", Ui::tr("Paste a calendar"), "paste", [this] { pasteCalendar(); });
    QPushButton* next =
        makeButton("nextSeason", Ui::tr("New season from this one"), {}, [this] { startNextSeason(); });
    next->setToolTip(Ui::tr("Keeps the roster, the points and the calendar."));
    QWidget* tools = makeColumn({makeNameField(document(), "leagueName"), rounds_->makeMoveButtons(),
                                 calendar, showOnlyIn(Mode::Build, next)});
    QWidget* panel =
        makeColumn({realSeasons_, rounds_, showOnlyIn(Mode::Build, paste), makeRulesAndTools(rules, tools),
                    showOnlyIn(Mode::Play, makeWhatIfButtons())});
    static_cast<QBoxLayout*>(panel->layout())->setStretchFactor(rounds_, 1);
    return panel;
}

void ChampionshipPage::pasteCalendar() {
    const Result<Scenario> next = withCalendar(scenario(), QApplication::clipboard()->text());
    if (!next)
        return notice().report(next.problems());
    const auto added = static_cast<int>(next->rounds.size() - scenario().rounds.size());
    if (added == 0)
        return notice().refuse(
            Ui::tr("Copy a calendar first: the rounds' names, one a line. Those already here are left out."));
    if (document().commit(*next, Ui::tr("Paste a calendar")))
        notice().mention(Message::tr("Added %n round(s).", nullptr, added).translated());
}

void ChampionshipPage::startNextSeason() {
    const quint64 before = document().revision();
    emit scenarioRead({&document().kind(), nextSeason(scenario())}, blankOrigin());
    // The window asks about unsaved work first, and may be told to stop.
    if (document().revision() != before)
        document().markUnsaved();
}

QWidget* ChampionshipPage::makeWhatIfButtons() {
    QPushButton* fill = makeButton("fillRaces", Ui::tr("Fill the races left"), {}, [this] {
        document().edit(Ui::tr("Fill the races left"), [](Scenario& next) {
            for (const Upcoming& session : sessionsToCome(next, wholeSeason))
                if (session.type != SessionType::Qualifying)
                    fillByStandings(next, session.round, session.session);
        });
    });
    fill->setToolTip(Ui::tr("Everybody finishes in the order of the standings."));
    document().follow(this, [this, fill] { fill->setVisible(!isOver(scenario())); });
    QPushButton* again = makeButton("playAgain", Ui::tr("Start again"), "rewind", [this] {
        document().commit(document().state().scenario.as<Scenario>(), Ui::tr("Start again"));
    });
    QPushButton* keep = makeButton("keepPlay", Ui::tr("Keep these changes"), {}, [this] { keepWhatIf(); });
    return makeColumn({fill, again, keep});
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
                           Ui::tr("Edit teams"), Ui::tr("Title race")},
                          [this](int index) { setView(static_cast<View>(index)); });
    classes_ = makeComboBox("class", Ui::tr("Class"), {}, [this](int index) {
        clock_.chooseClass(classesOf(scenario()).value(hasOverall(scenario()) ? index - 1 : index));
    });
    classes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    classes_->setMinimumWidth(fontMetrics().height() * 7);
    classes_->hide();
    transport_ = makePlaybackBar(clock_.playback(), [this](double time) {
        return Ui::tr("Round %1 of %2").arg(static_cast<int>(time)).arg(scenario().rounds.size());
    });
    return makeColumn(
        {makeRow({makeLabel(Ui::tr("View"), "quiet"), views_, classes_, nullptr}), stage_, transport_});
}

void ChampionshipPage::showClasses() {
    QStringList names = classesOf(scenario());
    qsizetype chosen = names.indexOf(clock_.carClass());
    if (hasOverall(scenario())) {
        names.prepend(Ui::tr("Overall"));
        ++chosen;
    }
    showValue(classes_, names, static_cast<int>(chosen));
    classes_->setVisible(hasClasses(scenario()));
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
    const TableEntry systems{"systems", Ui::tr("Who would be first under each year's points.")};
    const TableEntry drivers{"drivers", Ui::tr("The drivers' standings. Ctrl-click two for a head to head.")};
    if (mode == Mode::Exercise)
        return {{"champions", Ui::tr("The driver and the team that the exam asks for.")},
                drivers,
                results,
                systems};
    QList<TableEntry> entries{drivers,
                              {"teams", Ui::tr("The teams' standings.")},
                              {"grid", Ui::tr("Each driver's place in each race.")}};
    if (roundsRun(scenario()) == 0)
        return entries;
    return entries +
           QList{results,
                 TableEntry{"penalties", Ui::tr("Every penalty and ruling. Click one to go to its race.")},
                 TableEntry{"progress", Ui::tr("Each driver's points and position after each round.")},
                 systems};
}

void ChampionshipPage::showSummary() {
    const Summary& summary = summary_.value();
    banner_->setHolders(summary.holders);
    if (summary.verdict.isEmpty())
        return setVerdict({});
    const bool isWhatIf = mode() == Mode::Play || summary.isAltered;
    if (mode() == Mode::Play && scenario() == document().state().scenario.as<Scenario>())
        return setVerdict(Ui::tr("This is a copy: click a round and drag its drivers, or try other points."));
    QString verdict = summary.verdict;
    if (!summary.rescoring.isEmpty())
        verdict = Ui::tr("Scored %1. %2").arg(summary.rescoring, verdict);
    if (isWhatIf)
        verdict = Ui::tr("What if: %1").arg(verdict);
    setVerdict(verdict, isWhatIf || !summary.rescoring.isEmpty() ? "caution" : "strong");
}

void ChampionshipPage::followMode() {
    const Upcomings left = sessionsToCome(scenario(), wholeSeason);
    if (mode() == Mode::Play && !left.empty())
        openRound(left.front().round);
    else if (mode() == Mode::Play)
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

std::optional<Topic> ChampionshipPage::topicInView() const {
    static const QHash<QString, Topic> topics{{"drivers", Topic::Drivers},
                                              {"teams", Topic::Teams},
                                              {"grid", Topic::Grid},
                                              {"penalties", Topic::Penalties}};
    if (view() == TitleOutlookView)
        return Topic::Title;
    const auto topic = topics.find(results().currentName());
    return topic == topics.end() ? std::nullopt : std::optional(*topic);
}

Bulletin ChampionshipPage::bulletinInView() const {
    return bulletinOn(clock_.shown(), topicInView().value_or(Topic::Drivers), clock_.afterRound(),
                      {.isWhatIf = mode() == Mode::Play});
}

QImage ChampionshipPage::picture() const {
    if (view() == ChartPicture)
        return chart_->picture();
    return imageOf(Poster(bulletinInView(), clock_.shown(), QSettings().value("darkPicture", true).toBool()));
}

QString ChampionshipPage::text() const {
    return topicInView() ? chatText(bulletinInView()) : Page::text();
}

void ChampionshipPage::extendExportMenu(QMenu& menu) {
    menu.addAction(Ui::tr("A poster, with a logo or of one race…"), this, showPosterWindow_)
        ->setObjectName("poster");
}

QString ChampionshipPage::exportName() const {
    return mode() == Mode::Play ? Page::exportName() + "-what-if" : Page::exportName();
}

Settings ChampionshipPage::tableSettings() const {
    Settings settings;
    if (const int round = clock_.afterRound(); round != wholeSeason)
        settings.insert("afterRound", QString::number(round));
    if (const QString carClass = clock_.carClass(); !carClass.isEmpty())
        settings.insert("class", carClass);
    return settings;
}

void ChampionshipPage::openRound(int round) {
    const Round& whole = scenario().rounds[round];
    int ordinal = 1;
    const QList<Session> races = racesOf(whole);
    if (const auto unrun = std::ranges::find_if(races, &QList<Entry>::isEmpty, &Session::results);
        unrun != races.end())
        ordinal += static_cast<int>(unrun - races.begin());
    openSession(round, findSession(whole, SessionType::Race, ordinal));
}

void ChampionshipPage::openSession(int round, int session, int row) {
    rounds_->select(round);
    setView(RaceEditing);
    race_->open(round, session, row);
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
    std::optional<std::pair<int, int>> entered;
    const auto places = [](const Session& session) {
        QList<std::pair<QString, int>> list;
        for (const Entry& entry : session.results)
            list.emplaceBack(entry.driver, entry.position);
        return list;
    };
    forEachSession(scenario(), [&](int round, int index, const Session& session) {
        const Round former = old.rounds.value(round);
        const int same = findSession(former, session.type, ordinalOf(scenario().rounds[round], index));
        if (places(session) != places(former.sessions.value(same)))
            entered = {round, index};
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
    if (!subject.round || !opensSession)
        return;
    int result = subject.result.value_or(-1);
    // A class's tables count only that class's results.
    if (result >= 0 && !clock_.carClass().isEmpty()) {
        const QList<Entry> all =
            scenario().rounds.value(*subject.round).sessions.value(subject.session).results;
        result = static_cast<int>(std::ranges::find(all, subject.driver, &Entry::driver) - all.begin());
    }
    openSession(*subject.round, subject.session, result);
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
        openSession(anchor[0], anchor[1], anchor[2]);
        if (anchor[2] < 0)
            offerToDismissAbsences(anchor[0]);
        return;
    }
    setView(DriverEditing);
    stage_->findChild<RecordTable*>("drivers")->goTo(anchor[0]);
}

} // namespace playbench::championship
