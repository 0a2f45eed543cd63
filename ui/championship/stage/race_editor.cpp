#include "ui/championship/stage/race_editor.h"

#include "core/championship/import/driver_finder.h"
#include "core/championship/import/finishing_order.h"
#include "core/championship/model/classes.h"
#include "core/championship/model/race_edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/model/what_if.h"
#include "core/championship/rules/penalties.h"
#include "ui/championship/stage/round_menu.h"
#include "ui/championship/stage/stewards.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QApplication>
#include <QClipboard>

#include <QMessageBox>
#include <QMouseEvent>

namespace playbench::championship {
namespace {

constexpr int positionColumn = 0;
constexpr int driverColumn = 1;
constexpr int pointsColumn = 2;
constexpr int lapColumn = 3;
constexpr int teamColumn = 4;
constexpr int numberColumn = 5;
constexpr int bonusColumn = 6;
constexpr int poleColumn = 7;
constexpr int eligibleColumn = 8;
constexpr int decisionsColumn = 9;
constexpr int timeColumn = 10;
constexpr int classColumn = 11;

} // namespace

RaceEditor::RaceEditor(SeasonDocument& document, NoticeBar& notice, const SeasonClock& clock)
    : document_(document), notice_(notice), clock_(clock),
      table_(new RecordTable("raceResults", Ui::tr("Results of the race"), makeColumns(),
                             [this] { return resultCount() + static_cast<int>(absent_.size()); })),
      columns_(
          new ColumnTabs(*table_, {{Ui::tr("Points"), {poleColumn, lapColumn, pointsColumn, classColumn}},
                                   {Ui::tr("Times"), {timeColumn, decisionsColumn}},
                                   {Ui::tr("Cars"), {teamColumn, numberColumn}},
                                   {Ui::tr("Bonus"), {bonusColumn, eligibleColumn}}})) {
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(table_->editTriggers() & ~QAbstractItemView::SelectedClicked);
    table_->viewport()->installEventFilter(this);
    connect(table_, &RecordTable::deletePressed, this, [this] { setPosition(table_->currentRow(), {}); });
    connect(table_, &TableView::menuOpening, this, &RaceEditor::fillMenu);
    for (const int direction : {-1, 1}) {
        QAction* action = makeAction(
            this, direction < 0 ? "resultUp" : "resultDown",
            direction < 0 ? Ui::tr("Move the result up") : Ui::tr("Move the result down"), {},
            Qt::ALT | (direction < 0 ? Qt::Key_Up : Qt::Key_Down), [this, direction] {
                if (const int row = table_->currentRow(); row >= 0)
                    moveRow(row, isProjected() ? row + direction : std::min(row + direction, resultCount()));
            });
        addAction(action);
        connect(table_, &TableView::menuOpening, action, [action](QMenu& menu) { menu.addAction(action); });
    }

    auto* order = new QLineEdit;
    order->setObjectName("finishers");
    order->setAccessibleName(Ui::tr("Add finishers"));
    order->setPlaceholderText(Ui::tr("Next finishers: 7, 3, Vettel"));
    connect(order, &QLineEdit::returnPressed, this, [this, order] {
        if (addFinishers(order->text()))
            order->clear();
    });
    QPushButton* paste = makeButton("replaceOrder", Ui::tr("Paste order"), "paste", [this] {
        document_.requestAddition(
            QApplication::clipboard()->text(),
            {.settings = {
                 {"round", QString::number(round_ + 1)},
                 {"session",
                  sessionKey(session().type, ordinalOf(document_.scenario().rounds[round_], session_))}}});
    });
    paste->setToolTip(Ui::tr("Replace these results with the finishing order on the clipboard."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 5, 0, 0);
    layout->setSpacing(5);
    layout->addWidget(makeHeader());
    layout->addWidget(table_, 1);
    layout->addWidget(columns_);
    layout->addWidget(hint_ = makeWrappedLabel({}, "quiet"));
    layout->addWidget(makeRow({order, paste}));
    document.follow(this, [this] { refresh(); });
    connect(&clock, &SeasonClock::classChosen, this, &RaceEditor::refresh);
}

QWidget* RaceEditor::makeHeader() {
    name_ = makeLineEdit("raceName", Ui::tr("Name of the round"), [this](const QString& name) {
        if (!name.isEmpty())
            document_.edit(Ui::tr("Rename the round"),
                           [&](Scenario& next) { next.rounds[round_].name = name; });
    });
    QToolButton* menu = makeMenuButton("roundMenu", Ui::tr("Sessions"), {}, [this](QMenu& actions) {
        fillRoundMenu(actions, document_, round_, session_, [this](int session) { open(round_, session); });
    });
    sessions_ = makeComboBox("session", Ui::tr("Session"), {}, [this](int index) { open(round_, index); });
    sessions_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    sessions_->setMinimumWidth(fontMetrics().height() * 8);
    scale_ = makeComboBox("scale", Ui::tr("Share of the points"), {}, [this](int index) {
        const Fraction scales[] = {1, {1, 2}, 2, {1, 4}, {3, 4}, 0, session().scale};
        document_.edit(Ui::tr("Change the race's points"),
                       [&](Scenario& next) { sessionOf(next, round_, session_).scale = scales[index]; });
    });
    return makeColumn({makeRow({name_, menu}), makeRow({scale_, sessions_, nullptr})});
}

std::vector<RecordColumn> RaceEditor::makeColumns() {
    const auto flag = [this](const QString& title, const QString& help, bool Entry::* member) {
        const auto get = [=, this](int row) {
            const Entry entry = entryAt(row);
            return member == &Entry::pole ? !session().results.isEmpty() &&
                                                hasPole(document_.scenario().rounds[round_], session_, entry)
                                          : entry.*member;
        };
        const auto set = [=, this](int row, const QVariant& isOn) {
            if (member == &Entry::pole &&
                takesPoleFromQualifying(document_.scenario().rounds[round_], session_))
                return notice_.refuse(Ui::tr("Pole goes to the winner of the qualifying. Change it there."));
            editEntry(row, Ui::tr("Change “%1”").arg(help),
                      [&](Scenario&, Entry& entry) { entry.*member = isOn.toBool(); });
        };
        return RecordColumn{
            .title = title, .editor = RecordColumn::Flag, .get = get, .set = set, .help = help};
    };
    std::vector<RecordColumn> columns{
        {.title = Ui::tr("Pos."),
         .get = [this](int row) { return fixedText(positionCell(entryAt(row))); },
         .set = [this](int row, const QVariant& text) { setPosition(row, text.toString().trimmed()); },
         .help = Ui::tr("A place, a status (DNF, DSQ, NC, DNS, DNQ), =3 to share third place's car, or "
                        "nothing for not entered.")},
        {.title = Ui::tr("Driver"),
         .editor = RecordColumn::Suggest,
         .get = [this](int row) { return nameOfId(document_.scenario().drivers, entryAt(row).driver); },
         .set =
             [this](int row, const QVariant& name) {
                 if (!name.toString().trimmed().isEmpty())
                     editEntry(row, Ui::tr("Change the driver"), [&](Scenario& next, Entry& entry) {
                         const QString id = driverNamed(next, name.toString().simplified());
                         reassign(entry, next.drivers[indexOfId(next.drivers, id)]);
                     });
             },
         .choices = [this](int) { return namesOf(document_.scenario().drivers); },
         .help = Ui::tr("Type another name for a stand-in, who keeps the car's team and number.")},
        {.title = Ui::tr("Points"),
         .get =
             [this](int row) {
                 return row < std::ssize(scores_) && scores_[row].points != 0
                            ? displayText(scores_[row].points)
                            : QString();
             }},
        flag(Message::tr("FL").translated(), Ui::tr("Fastest lap"), &Entry::fastestLap),
        {.title = Ui::tr("Team"),
         .editor = RecordColumn::Suggest,
         .get = [this](int row) { return nameOfId(document_.scenario().teams, entryAt(row).team); },
         .set =
             [this](int row, const QVariant& name) {
                 editEntry(row, Ui::tr("Change the team"), [&](Scenario& next, Entry& entry) {
                     entry.team = teamNamed(next, name.toString().simplified());
                 });
             },
         .choices = [this](int) { return namesOf(document_.scenario().teams); }},
        {.title = Ui::tr("No."),
         .get = [this](int row) { return entryAt(row).number; },
         .set =
             [this](int row, const QVariant& text) {
                 if (const std::optional<QString> number = typedNumber(notice_, text.toString()))
                     editEntry(row, Ui::tr("Change the number"),
                               [&](Scenario&, Entry& entry) { entry.number = *number; });
             }},
        {.title = Ui::tr("Bonus"),
         .get =
             [this](int row) {
                 return entryAt(row).bonus == 0 ? QString() : displayText(entryAt(row).bonus);
             },
         .set =
             [this](int row, const QVariant& text) {
                 if (const auto bonus = typedAmount(notice_, text.toString(), -maxPoints, maxPoints))
                     editEntry(row, Ui::tr("Give a bonus or penalty"),
                               [&](Scenario&, Entry& entry) { entry.bonus = *bonus; });
             },
         .help = Ui::tr("Points added to this result. Negative for a penalty.")},
        flag(Ui::tr("Pole"), Ui::tr("Pole"), &Entry::pole),
        {.title = Ui::tr("Eligible"),
         .editor = RecordColumn::Choice,
         .get = [this](int row) { return static_cast<int>(entryAt(row).eligible); },
         .set =
             [this](int row, const QVariant& index) {
                 editEntry(row, Ui::tr("Change the eligibility"), [&](Scenario&, Entry& entry) {
                     entry.eligible = static_cast<Eligibility>(index.toInt());
                 });
             },
         .choices = [](int) { return labelsOf(eligibilityTokens()); }},
        {.title = Ui::tr("Penalties"), .get = [this](int row) { return decisionsAt(row); }},
        {.title = Ui::tr("Time"),
         .get = [this](int row) { return entryAt(row).time; },
         .set = [this](int row, const QVariant& text) { setTime(row, text.toString().trimmed()); },
         .help = Ui::tr(
             "The race time or the gap to the winner, before any penalty: 45:39.054, +3.21 or +1 lap.")},
        {.title = Ui::tr("Class"),
         .editor = RecordColumn::Suggest,
         .get = [this](int row) { return entryAt(row).carClass; },
         .set =
             [this](int row, const QVariant& name) {
                 document_.edit(Ui::tr("Change “%1”").arg(Ui::tr("Class")), [&](Scenario& next) {
                     setClass(sessionOf(next, round_, session_), row, entryAt(row),
                              classNamed(next, name.toString()));
                 });
             },
         .choices = [this](int) { return classesOf(document_.scenario()); }}};
    for (int index = 0; index < std::ssize(columns); ++index) {
        columns[index].decorate = [this, index](int row, int role) -> QVariant {
            if (role == Qt::DecorationRole && index == driverColumn)
                return teamSwatch(teamColour(document_.scenario(), entryAt(row).team));
            if (role == Qt::DecorationRole && index == pointsColumn && !decisionsAt(row).isEmpty())
                return lineIcon("warning");
            if (role == Qt::ToolTipRole && !decisionsAt(row).isEmpty())
                return plainToolTip(decisionsAt(row));
            if (role == Qt::DisplayRole && index == positionColumn && row >= resultCount())
                return "–";
            return role == Qt::ForegroundRole && row >= resultCount() ? theme().quietText : QVariant();
        };
    }
    return columns;
}

const Session& RaceEditor::session() const {
    static const Session none;
    const QList<Round>& rounds = document_.scenario().rounds;
    const bool exists = round_ < rounds.size() && session_ < rounds[round_].sessions.size();
    return exists ? rounds[round_].sessions[session_] : none;
}

Entry RaceEditor::entryAt(int row) const {
    if (row < resultCount())
        return session().results[row];
    const Driver driver = absent_.value(row - resultCount());
    return round_ < document_.scenario().rounds.size() ? entryFor(document_.scenario(), round_, driver)
                                                       : entryFor(driver);
}

bool RaceEditor::isProjected() const {
    return document_.isOnScratch() && resultCount() == 0 && roundsRun(document_.scenario()) > 0;
}

int RaceEditor::fillIfProjected(Scenario& next, int row) const {
    if (!isProjected())
        return row;
    // A sprint that stayed empty would be taken as cancelled once the race has a result.
    for (int earlier = 0; earlier < session_; ++earlier)
        if (sessionOf(next, round_, earlier).type == SessionType::Sprint &&
            isAwaited(next.rounds[round_], earlier))
            fillByStandings(next, round_, earlier);
    fillByStandings(next, round_, session_);
    const QList<Entry>& results = sessionOf(next, round_, session_).results;
    return static_cast<int>(std::ranges::find(results, entryAt(row).driver, &Entry::driver) -
                            results.begin());
}

void RaceEditor::refresh() {
    const Scenario& season = document_.scenario();
    round_ = std::clamp(round_, 0, std::max(0, static_cast<int>(season.rounds.size()) - 1));
    const Round round = season.rounds.value(round_);
    session_ = std::min(session_, static_cast<int>(round.sessions.size()) - 1);
    scores_ = clock_.carClass().isEmpty()
                  ? scoreSession(round, session_, season.system)
                  : scoreByClass(session(), polePaidIn(round, session_), season.system);
    absent_ = season.rounds.isEmpty() ? QList<Driver>() : absentDrivers(season, session());
    if (isProjected()) {
        const QList<Driver> expected = expectedDrivers(season, round_);
        absent_.removeIf([&expected](const Driver& driver) { return indexOfId(expected, driver.id) >= 0; });
        absent_ = expected + absent_;
    }
    hint_->setText(isProjected()
                       ? Ui::tr("Drag a driver to a place. The others finish in the order of the standings.")
                       : Ui::tr("Drag a driver to a place. Right-click one for a penalty, DNF or DSQ."));
    setEnabled(!season.rounds.isEmpty());
    table_->setPlaceholder(season.rounds.isEmpty() ? Ui::tr("Add a round first, with the button on the left.")
                                                   : Ui::tr("Type the finishers' names below."));
    table_->refresh();
    columns_->refresh(unusedColumns());
    showHeader(round);
}

QSet<int> RaceEditor::unusedColumns() const {
    QSet<int> unused{decisionsColumn};
    for (int row = 0; row < resultCount(); ++row)
        if (!decisionsAt(row).isEmpty())
            unused.clear();
    if (!hasClasses(document_.scenario()))
        unused << classColumn;
    if (session().type != SessionType::Race)
        unused << poleColumn << lapColumn;
    return unused;
}

QString RaceEditor::decisionsAt(int row) const {
    return row < resultCount() ? describeDecisions(document_.scenario(), {round_, session_, row}) : QString();
}

void RaceEditor::showHeader(const Round& round) {
    showValue(name_, round.name);
    QStringList names;
    for (int index = 0; index < round.sessions.size(); ++index)
        names << sessionName(round, index).translated();
    showValue(sessions_, names, session_);
    sessions_->setVisible(names.size() > 1);
    QStringList scales{Ui::tr("Full points"),    Ui::tr("Half points"),          Ui::tr("Double points"),
                       Ui::tr("Quarter points"), Ui::tr("Three-quarter points"), Ui::tr("No points")};
    qsizetype scale = QList<Fraction>{1, {1, 2}, 2, {1, 4}, {3, 4}, 0}.indexOf(session().scale);
    if (scale < 0) {
        scale = scales.size();
        scales << "× " + displayText(session().scale);
    }
    showValue(scale_, scales, static_cast<int>(scale));
}

void RaceEditor::open(int round, int session, int row) {
    // An open cell belongs to the session that is being left.
    table_->setCurrentIndex({});
    round_ = round;
    session_ = session;
    refresh();
    if (row >= 0)
        table_->goTo(row, driverColumn);
}

void RaceEditor::focusName() {
    name_->setFocus();
    name_->selectAll();
}

void RaceEditor::fillMenu(QMenu& menu) {
    const int row = table_->currentRow();
    if (row >= 0 && row < resultCount())
        addStewardsActions(menu, document_, notice_, {round_, session_, row});
    if (row >= 0)
        addSeatMenu(menu, document_, notice_, round_, entryAt(row).driver);
    Session closed = session();
    closeGaps(closed);
    if (const QString text = Ui::tr("Close the gaps in the order"); closed != session())
        menu.addAction(text, this, [=, this] {
            document_.edit(text, [&](Scenario& next) { sessionOf(next, round_, session_) = closed; });
        });
}

void RaceEditor::setTime(int row, const QString& text) {
    const std::optional<RaceTime> time = parseRaceTime(text);
    if (!time && !text.isEmpty())
        return notice_.refuse(notARaceTime(text).translated());
    document_.edit(Ui::tr("Change “%1”").arg(Ui::tr("Time")), [&](Scenario& next) {
        Entry entry = entryAt(row);
        entry.time = time ? formatRaceTime(*time) : QString();
        Session& edited = sessionOf(next, round_, session_);
        putResult(edited, row, entry);
        applyPenalties(edited);
    });
}

bool RaceEditor::addFinishers(const QString& text) {
    const Result<TextFile> order = decodeText({Ui::tr("Finishing order"), text.toUtf8()});
    Scenario season = document_.scenario();
    ImportOptions answers;
    for (;;) {
        const Result<Scenario> next =
            order ? withTypedOrder(season, round_, session_, *order, answers) : order.problems();
        const auto doubt = std::ranges::find(next.problems(), "close-name", &Problem::code);
        if (doubt == next.problems().end()) {
            if (next)
                document_.commit(*next, Ui::tr("Add finishers"));
            notice_.report(next.problems());
            return static_cast<bool>(next);
        }
        QMessageBox box(QMessageBox::Question, Ui::tr("Finishing order"), doubt->message.translated(),
                        QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::No)->setText(Ui::tr("A new driver"));
        box.setDefaultButton(QMessageBox::Yes);
        const int answer = box.exec();
        if (answer == QMessageBox::Cancel)
            return false;
        answers.aliases.insert(doubt->question->key,
                               answer == QMessageBox::Yes ? doubt->question->choices.first() : QString());
        keepAliases(season, answers.aliases);
    }
}

void RaceEditor::editEntry(int row, const QString& label,
                           const std::function<void(Scenario&, Entry&)>& change) {
    document_.edit(label, [&](Scenario& next) {
        Entry entry = entryAt(row);
        change(next, entry);
        putResult(sessionOf(next, round_, session_), row, entry);
    });
}

void RaceEditor::setPosition(int row, const QString& text) {
    if (row < 0)
        return;
    Scenario next = document_.scenario();
    const int filledRow = text.isEmpty() ? row : fillIfProjected(next, row);
    if (const auto mistake =
            championship::setPosition(sessionOf(next, round_, session_), filledRow, entryAt(row), text))
        return notice_.refuse(mistake->message.translated());
    document_.commit(std::move(next),
                     text.isEmpty() ? Ui::tr("Remove a result") : Ui::tr("Change a position"));
}

int RaceEditor::moveRow(int from, int to, Gesture gesture) {
    // Among the absent there is no order, and only the first of their rows stands for last place.
    if (to < 0 || (from >= resultCount() && !isProjected() ? to > resultCount() : to == from))
        return from;
    int row = from;
    document_.edit(
        Ui::tr("Reorder the race"),
        [&](Scenario& next) {
            row = fillIfProjected(next, from);
            row = moveResult(sessionOf(next, round_, session_), row, entryAt(from), to);
        },
        gesture);
    table_->goTo(row, driverColumn);
    return row;
}

void RaceEditor::beginDrag(int row, QPoint globalPosition) {
    const auto follow = [this, row, gesture = Gesture::begin()](QPoint position) mutable {
        const int y = table_->viewport()->mapFromGlobal(position).y();
        const int last = table_->model()->rowCount() - 1;
        const int over = table_->rowAt(y) >= 0 ? table_->rowAt(y) : y < 0 ? 0 : last;
        if (row <= last)
            row = moveRow(row, over, gesture);
    };
    drag_.begin(table_->viewport(), globalPosition, {}, {.moved = follow});
}

bool RaceEditor::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (const int row = table_->rowAt(mouse->pos().y()); row >= 0 && mouse->button() == Qt::LeftButton)
        beginDrag(row, mouse->globalPosition().toPoint());
    return false;
}

} // namespace playbench::championship
