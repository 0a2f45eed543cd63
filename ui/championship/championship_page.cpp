#include "ui/championship/championship_page.h"

#include "core/championship/import/import.h"
#include "core/championship/outlook.h"
#include "ui/championship/download_panel.h"
#include "ui/championship/roster_editors.h"
#include "ui/championship/system_editor.h"
#include "ui/championship/table_looks.h"
#include "ui/common/playback_bar.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QListWidget>
#include <QSlider>
#include <QTabWidget>

namespace playbench::championship {
namespace {

enum StageTab { ChartTab, RaceTab, DriversTab };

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
            names << chartName(season, contender.driver);
    constexpr int mostNames = 5;
    if (names.size() == 1)
        return moment + ' ' + Ui::tr("Only %1 can still win.").arg(names.first());
    return moment + ' ' +
           (names.size() > mostNames ? Ui::tr("%1 drivers can still win.").arg(names.size())
                                     : Ui::tr("Can still win: %1.").arg(names.join(", ")));
}

} // namespace

ChampionshipPage::ChampionshipPage()
    : SeasonPage("championship", {"drivers", "teams", "grid"}), banner_(new ChampionsBanner),
      race_(new RaceEditor(*this)), chart_(new SeasonChart(*this)) {
    connect(&document(), &DocumentBase::replaced, this, [this] {
        afterRound_ = wholeSeason;
        chart_->chart().highlight({});
        stage_->setCurrentIndex(scenario().drivers.isEmpty() ? DriversTab
                                : roundsRun(scenario()) == 0 ? RaceTab
                                                             : ChartTab);
    });
    onRefresh([this] {
        race_->refresh();
        showRounds();
        showStandingsSummary();
    });
    dressTables(*this);
    // The grid needs the width more than the chart does.
    connect(&results(), &ResultsPanel::tableShown, this, [this](const QString& name) {
        favourResults(name == "grid" && stage_->currentIndex() == ChartTab);
    });
    assemble(Ui::tr("Pick another year's points, slide back through the rounds, or click a round and drag "
                    "its drivers into a new order."),
             makePalette(), makeStage(), Qt::Horizontal, 52, makeHeader());
}

QWidget* ChampionshipPage::makePalette() {
    QPushButton* paste = makeButton("pasteRound", Ui::tr("Paste the next round"), "paste", [this] {
        if (!absorb({{Ui::tr("Pasted text"), QApplication::clipboard()->text().toUtf8()}}))
            notice().refuse(
                Ui::tr("Copy a finishing order first: this season's car numbers or names, winner first."));
    });
    QPushButton* rulings = makeButton(
        "editRulings", Ui::tr("Rulings…"), {},
        lazyToolWindow(this, Ui::tr("Rulings"), {760, 320}, [this] { return makeRulingsEditor(*this); }));
    rulings->setToolTip(Ui::tr(
        "The stewards' decisions: take points from a driver or team, or exclude one from the season."));
    return makeColumn({makeLabel(Ui::tr("Points system"), "heading"), makeSystemPicker(*this),
                       makeLabel(Ui::tr("Rounds"), "heading"), makeRoundList(), paste,
                       makeButton("openDownload", Ui::tr("Download season…"), "download",
                                  lazyToolWindow(this, Ui::tr("Download a season"), {420, 220},
                                                 [this] { return makeDownloadPanel(*this); })),
                       rulings});
}

QWidget* ChampionshipPage::makeRoundList() {
    rounds_ = new QListWidget;
    rounds_->setObjectName("rounds");
    rounds_->setAccessibleName(Ui::tr("Rounds"));
    rounds_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rounds_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(rounds_, signal, this,
                [this](QListWidgetItem* item) { openSession(rounds_->row(item), SessionType::Race); });
    const auto remove = [this] {
        if (const int round = rounds_->currentRow(); round >= 0)
            editSeason(*this, Ui::tr("Remove %1").arg(scenario().rounds[round].name),
                       [round](Scenario& next) { removeRound(next, round); });
    };
    return makeColumn(
        {rounds_,
         makeRow(
             {makeButton("addRound", Ui::tr("Add"), "add", [this] { appendRound(); }), nullptr,
              makeIconButton("roundUp", Ui::tr("Move the round earlier"), "up", [this] { swapRound(-1); }),
              makeIconButton("roundDown", Ui::tr("Move the round later"), "down", [this] { swapRound(1); }),
              makeIconButton("removeRound", Ui::tr("Remove the round"), "trash", remove)})});
}

QWidget* ChampionshipPage::makeHeader() {
    slider_ = makeSlider("afterRound", Ui::tr("Standings after round"));

    slider_->setPageStep(1);
    connect(slider_, &QSlider::valueChanged, this, [this](int round) {
        afterRound_ = round == slider_->maximum() ? wholeSeason : round;
        showStandingsSummary();
        refreshTables();
    });
    moment_ = makeWrappedLabel();
    moment_->setObjectName("moment");
    moment_->setFixedHeight(fontMetrics().height() * 2);
    QWidget* row = makeRow({slider_, moment_});
    auto* layout = static_cast<QBoxLayout*>(row->layout());
    layout->setSpacing(12);
    layout->setStretch(0, 47);
    layout->setStretch(1, 53);
    return makeColumn({banner_, row});
}

QWidget* ChampionshipPage::makeStage() {
    stage_ = new QTabWidget;
    stage_->setObjectName("stage");
    stage_->tabBar()->setAccessibleName(Ui::tr("Chart and editors"));
    stage_->addTab(chart_, Ui::tr("Chart"));
    stage_->addTab(race_, Ui::tr("Edit race"));
    stage_->addTab(makeDriversEditor(*this), Ui::tr("Edit drivers"));
    stage_->addTab(makeTeamsEditor(*this), Ui::tr("Edit teams"));
    stage_->tabBar()->ensurePolished();
    stage_->setMinimumWidth(stage_->tabBar()->sizeHint().width());
    connect(stage_, &QTabWidget::currentChanged, this, [this] { favourResults(false); });
    return stage_;
}

void ChampionshipPage::showRounds() {
    const QList<Round>& rounds = scenario().rounds;
    while (rounds_->count() > rounds.size())
        delete rounds_->takeItem(rounds_->count() - 1);
    for (int round = 0; round < rounds.size(); ++round) {
        QListWidgetItem* item =
            round < rounds_->count() ? rounds_->item(round) : new QListWidgetItem(rounds_);
        QStringList notes;
        if (rounds[round].sprint)
            notes << Ui::tr("sprint");
        if (!rounds[round].hasResults())
            notes << Ui::tr("to run");
        item->setText(QString::number(round + 1) + ". " + rounds[round].name +
                      (notes.isEmpty() ? "" : "  (" + notes.join(", ") + ')'));
    }
    const int run = roundsRun(scenario());
    afterRound_ = afterRound_ < run ? afterRound_ : wholeSeason;
    const QSignalBlocker blocker(slider_);
    slider_->setMaximum(run);
    slider_->setValue(std::min(afterRound_, run));
    slider_->setEnabled(run > 0);
}

void ChampionshipPage::showStandingsSummary() {
    chart_->chart().markStep(afterRound_ == wholeSeason ? -1 : afterRound_ - 1);
    summaryJob_.run(
        [season = scenario(), round = afterRound_](const Cancelled&) {
            return std::pair(ChampionsBanner::holdersOf(season, round), describeMoment(season, round));
        },
        [this](const std::pair<ChampionsBanner::Holders, QString>& summary) {
            banner_->setHolders(summary.first);
            moment_->setText(summary.second);
        },
        LatestJob::LetFinish);
}

TableSources ChampionshipPage::tableSources() const {
    return tablesOf(document().current(), afterRound_ == wholeSeason
                                              ? Settings()
                                              : Settings{{"afterRound", QString::number(afterRound_)}});
}

void ChampionshipPage::openSession(int round, SessionType type, int row) {
    rounds_->setCurrentRow(round);
    stage_->setCurrentIndex(RaceTab);
    race_->open(round, type, row);
}

void ChampionshipPage::appendRound() {
    editSeason(*this, Ui::tr("Add a round"),
               [](Scenario& next) { addRound(next, unusedName(next.rounds, Ui::tr("Round %1"))); });
    openSession(static_cast<int>(scenario().rounds.size()) - 1, SessionType::Race);
}

void ChampionshipPage::swapRound(int direction) {
    const int round = rounds_->currentRow();
    if (round < 0 || round + direction < 0 || round + direction >= scenario().rounds.size())
        return;
    editSeason(*this, Ui::tr("Move a round"),
               [=](Scenario& next) { next.rounds.swapItemsAt(round, round + direction); });
    openSession(round + direction, SessionType::Race);
}

bool ChampionshipPage::absorb(const Inputs& inputs) {
    const Result<TextFile> file =
        inputs.size() == 1 && inputs.front().bytes.size() < 200'000 ? decodeText(inputs.front()) : Problems();
    // Over an untouched example, a roster is more likely the start of a league.
    if (file && isRoster(*file) && (document().isModified() || !document().origin().path.isEmpty())) {
        addRoster(*file);
        return true;
    }
    if (!file || !isOneMoreRace(scenario(), *file))
        return false;
    const int round = nextRound(scenario());
    const Result<Scenario> next = withNextRace(scenario(), *file, Ui::tr("Round %1").arg(round + 1));
    if (!next) {
        notice().report(next.problems());
        return true;
    }
    afterRound_ = wholeSeason;
    document().commit(*next, Ui::tr("Add the next round"));
    openSession(round, SessionType::Race);
    QStringList lines{Ui::tr("Entered as “%1”.").arg(next->rounds[round].name)};
    for (const Problem& problem : next.problems())
        lines << problem.message.translated();
    notice().mention(lines.mid(0, 4).join(' '));
    return true;
}

void ChampionshipPage::addRoster(const TextFile& roster) {
    const Result<Scenario> next = withRoster(scenario(), roster);
    if (!next)
        return notice().report(next.problems());
    const auto added = static_cast<int>(next->drivers.size() - scenario().drivers.size());
    document().commit(*next, Ui::tr("Add a roster"));
    stage_->setCurrentIndex(DriversTab);
    QStringList lines{Message::tr("The roster adds %n driver(s) to this season, and updates those already in "
                                  "it. To start another season with it, choose New first.",
                                  nullptr, added)
                          .translated()};
    for (const Problem& problem : next.problems())
        lines << describe(problem).translated();
    notice().mention(lines.mid(0, 4).join(' '));
}

void ChampionshipPage::showRow(const QString& name, const Table& table, qint64 row) {
    const QString driverName = fixedText(table.cell(row, name == "systems" ? "champion" : "driver"));
    const auto driver = static_cast<int>(namesOf(scenario().drivers).indexOf(driverName));
    chart_->chart().highlight(driver < 0 ? QString() : chartName(scenario(), driver));

    int round = name == "results" ? static_cast<int>(table.integer(row, "round")) : 0;
    QString session = fixedText(table.cell(row, "session"));
    // A click in the grid follows along only while the race editor is open, so as not to take the grid's
    // room.
    if (const int column = results().view().currentIndex().column();
        name == "grid" && column > 0 && stage_->currentIndex() == RaceTab) {
        round = table.columns[column].name.mid(1).section('_', 0, 0).toInt();
        session = table.columns[column].name.section('_', 1);
    }
    if (round == 0 || driver < 0)
        return;
    const SessionType type = session == "sprint" ? SessionType::Sprint : SessionType::Race;
    const QList<Entry>& entries = scenario().rounds[round - 1].session(type)->results;
    const auto entry = std::ranges::find(entries, scenario().drivers[driver].id, &Entry::driver);
    openSession(round - 1, type, entry == entries.end() ? -1 : static_cast<int>(entry - entries.begin()));
}

void ChampionshipPage::showAnchor(const QList<int>& anchor) {
    if (anchor.size() > 1)
        return openSession(anchor[0], static_cast<SessionType>(anchor[1]), anchor[2]);
    stage_->setCurrentIndex(DriversTab);
    stage_->findChild<RecordTable*>("drivers")->goTo(anchor[0]);
}

} // namespace playbench::championship
