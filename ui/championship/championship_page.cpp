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
#include "ui/championship/stage/title_view.h"
#include "ui/common/look/theme.h"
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

enum StageTab { ChartTab, RaceTab, DriversTab, TeamsTab, TitleTab };

} // namespace

ChampionshipPage::ChampionshipPage()
    : GamePage("championship", {"drivers", "teams", "grid", "title", "results"}),
      realSeasons_(new RealSeasons(*this)), header_(new SeasonHeader(document(), realSeasons_)),
      rounds_(new RoundList(document())), race_(new RaceEditor(document(), notice())),
      chart_(new SeasonChart(document(), notice())) {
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
    connect(rounds_, &RoundList::added, race_, &RaceEditor::focusName);
    connect(header_, &SeasonHeader::shareWanted, this,
            lazyToolWindow(this, Ui::tr("Share"), {820, 620},
                           [this] { return makeSharePanel(document(), *header_); }));
    dressTables(results(), document(), *header_);
    assemble(Ui::tr("Pick another year's points, slide back through the rounds, or click a round and drag "
                    "its drivers into a new order."),
             makePalette(), makeStage(), Qt::Horizontal, 52, header_);
    document().follow(stage_, [this] { markRound(); });
    // The grid needs the width more than the chart does, but not more than an editor.
    splitter().favour("grid");
    connect(stage_, &QTabWidget::currentChanged, this,
            [this](int tab) { splitter().favour(tab == ChartTab ? "grid" : ""); });
}

QWidget* ChampionshipPage::makePalette() {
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
    QWidget* name = makeNameField(document(), "leagueName");
    return makeColumn({name, makeLabel(Ui::tr("Points system"), "heading"), makeSystemPicker(document()),
                       makeLabel(Ui::tr("Rounds"), "heading"), rounds_, paste, rulings});
}

void ChampionshipPage::extendExamples(QMenu& menu) {
    menu.addSeparator();
    menu.addAction(lineIcon("download"), Ui::tr("Open a real season…"), this,
                   [this] { realSeasons_->offer(); });
}

QWidget* ChampionshipPage::makeStage() {
    stage_ = new QTabWidget;
    stage_->setObjectName("stage");
    stage_->tabBar()->setAccessibleName(Ui::tr("Chart and editors"));
    stage_->addTab(chart_, Ui::tr("Chart"));
    stage_->addTab(race_, Ui::tr("Edit race"));
    stage_->addTab(makeDriversEditor(document(), notice()), Ui::tr("Edit drivers"));
    stage_->addTab(makeTeamsEditor(document(), notice()), Ui::tr("Edit teams"));
    stage_->addTab(new TitleView(document(), *header_), Ui::tr("Title"));
    stage_->tabBar()->ensurePolished();
    stage_->setMinimumWidth(stage_->tabBar()->sizeHint().width());
    return stage_;
}

void ChampionshipPage::markRound() {
    const int round = header_->afterRound();
    chart_->chart().markStep(round == wholeSeason ? -1 : round - 1);
    // It stays while it is in use, so that the slider can pass through the last round.
    stage_->setTabVisible(TitleTab, (roundsRun(scenario()) > 0 && !isOver(scenario(), round)) ||
                                        stage_->currentIndex() == TitleTab);
}

Settings ChampionshipPage::tableSettings() const {
    const int round = header_->afterRound();
    return round == wholeSeason ? Settings() : Settings{{"afterRound", QString::number(round)}};
}

void ChampionshipPage::openSession(int round, SessionType type, int row) {
    rounds_->select(round);
    stage_->setCurrentIndex(RaceTab);
    race_->open(round, type, row);
}

bool ChampionshipPage::paste(const QString& text) {
    const Result<TextFile> file = stage_->currentIndex() == DriversTab && text.size() < 200'000
                                      ? decodeText({{}, text.toUtf8()})
                                      : Problems();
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
    if (!entered)
        return stage_->setCurrentIndex(old.rounds == scenario().rounds || old.drivers != scenario().drivers
                                           ? DriversTab
                                           : stage_->currentIndex());
    header_->showWholeSeason();
    openSession(entered->first, entered->second);
}

/// The items are about the whole season.
void ChampionshipPage::showItem(const classroom::Item* item) {
    if (item)
        header_->showWholeSeason();
    header_->setVisible(!item);
}

void ChampionshipPage::showSpotlight(const classroom::Spotlight& spotlight) {
    chart_->chart().highlight(
        spotlight.places.isEmpty() ? QString() : scenario().drivers.value(spotlight.places[0][0]).id);
}

void ChampionshipPage::showRow(const Table& table, qint64 row, const QString& column) {
    const auto subject = table.subjectAt<Subject>(row, column);
    chart_->chart().highlight(subject.driver);
    // A click in the grid follows along only while the race editor is open, so as not to take the grid's
    // room.
    const bool opensSession =
        results().currentName() == "grid" ? stage_->currentIndex() == RaceTab : subject.result.has_value();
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
    stage_->setCurrentIndex(DriversTab);
    stage_->findChild<RecordTable*>("drivers")->goTo(anchor[0]);
}

} // namespace playbench::championship
