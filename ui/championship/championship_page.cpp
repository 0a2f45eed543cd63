#include "ui/championship/championship_page.h"

#include "core/championship/import/import.h"
#include "core/championship/subject.h"
#include "ui/championship/download_panel.h"
#include "ui/championship/roster_editors.h"
#include "ui/championship/system_editor.h"
#include "ui/championship/table_looks.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/tool_window.h"

#include <QApplication>
#include <QClipboard>
#include <QTabWidget>

namespace playbench::championship {
namespace {

enum StageTab { ChartTab, RaceTab, DriversTab };

} // namespace

ChampionshipPage::ChampionshipPage()
    : GamePage("championship", {"drivers", "teams", "grid", "title", "results"}),
      header_(new SeasonHeader(document())), rounds_(new RoundList(document())),
      race_(new RaceEditor(document(), notice())), chart_(new SeasonChart(document(), notice())) {
    connect(&document(), &DocumentBase::replaced, this, [this] {
        stage_->setCurrentIndex(scenario().drivers.isEmpty() ? DriversTab
                                : roundsRun(scenario()) == 0 ? RaceTab
                                                             : ChartTab);
    });
    connect(rounds_, &RoundList::chosen, this, [this](int round) { openSession(round, SessionType::Race); });
    connect(header_, &SeasonHeader::roundChosen, this, [this] {
        markRound();
        refreshTables();
    });
    document().follow(chart_, [this] { markRound(); });
    dressTables(results(), document());
    assemble(Ui::tr("Pick another year's points, slide back through the rounds, or click a round and drag "
                    "its drivers into a new order."),
             makePalette(), makeStage(), Qt::Horizontal, 52, header_);
    // The grid needs the width more than the chart does, but not more than an editor.
    splitter().favour("grid");
    connect(stage_, &QTabWidget::currentChanged, this,
            [this](int tab) { splitter().favour(tab == ChartTab ? "grid" : ""); });
}

QWidget* ChampionshipPage::makePalette() {
    QPushButton* paste = makeButton("pasteRound", Ui::tr("Paste the next round"), "paste", [this] {
        if (!absorb({{Ui::tr("Pasted text"), QApplication::clipboard()->text().toUtf8()}}))
            notice().refuse(
                Ui::tr("Copy a finishing order first: this season's car numbers or names, winner first."));
    });
    QPushButton* rulings = makeButton("editRulings", Ui::tr("Rulings…"), {},
                                      lazyToolWindow(this, Ui::tr("Rulings"), {760, 320}, [this] {
                                          return makeRulingsEditor(document(), notice());
                                      }));
    rulings->setToolTip(Ui::tr(
        "The stewards' decisions: take points from a driver or team, or exclude one from the season."));
    return makeColumn({makeLabel(Ui::tr("Points system"), "heading"), makeSystemPicker(document()),
                       makeLabel(Ui::tr("Rounds"), "heading"), rounds_, paste,
                       makeButton("openDownload", Ui::tr("Download season…"), "download",
                                  lazyToolWindow(this, Ui::tr("Download a season"), {420, 220},
                                                 [this] {
                                                     return makeDownloadPanel([this](const Inputs& pages) {
                                                         emit importRequested(pages);
                                                     });
                                                 })),
                       rulings});
}

QWidget* ChampionshipPage::makeStage() {
    stage_ = new QTabWidget;
    stage_->setObjectName("stage");
    stage_->tabBar()->setAccessibleName(Ui::tr("Chart and editors"));
    stage_->addTab(chart_, Ui::tr("Chart"));
    stage_->addTab(race_, Ui::tr("Edit race"));
    stage_->addTab(makeDriversEditor(document()), Ui::tr("Edit drivers"));
    stage_->addTab(makeTeamsEditor(document(), notice()), Ui::tr("Edit teams"));
    stage_->tabBar()->ensurePolished();
    stage_->setMinimumWidth(stage_->tabBar()->sizeHint().width());
    return stage_;
}

void ChampionshipPage::markRound() {
    const int round = header_->afterRound();
    chart_->chart().markStep(round == wholeSeason ? -1 : round - 1);
}

TableSources ChampionshipPage::tableSources() const {
    const int round = header_->afterRound();
    return tablesOf(document().current(),
                    round == wholeSeason ? Settings() : Settings{{"afterRound", QString::number(round)}});
}

void ChampionshipPage::openSession(int round, SessionType type, int row) {
    rounds_->select(round);
    stage_->setCurrentIndex(RaceTab);
    race_->open(round, type, row);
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
    header_->showWholeSeason();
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

void ChampionshipPage::showRow(const Table& table, qint64 row, const QString& column) {
    const auto subject = table.subjectAt<detail::Subject>(row, column);
    chart_->chart().highlight(subject.driver);
    // A click in the grid follows along only while the race editor is open, so as not to take the grid's
    // room.
    const bool opensSession =
        results().currentName() == "grid" ? stage_->currentIndex() == RaceTab : subject.result.has_value();
    if (subject.round && opensSession)
        openSession(*subject.round, subject.session, subject.result.value_or(-1));
}

void ChampionshipPage::showAnchor(const QList<int>& anchor) {
    if (anchor.size() > 1)
        return openSession(anchor[0], static_cast<SessionType>(anchor[1]), anchor[2]);
    stage_->setCurrentIndex(DriversTab);
    stage_->findChild<RecordTable*>("drivers")->goTo(anchor[0]);
}

} // namespace playbench::championship
