#include "ui/championship/panels/roster_editors.h"

#include "core/championship/model/classes.h"
#include "core/championship/model/race_edits.h"
#include "core/championship/rules/erasure.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/tables/column_tabs.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QColorDialog>
#include <QHeaderView>
#include <QMessageBox>

namespace playbench::championship {
namespace {

template <class Item>
RecordColumn textColumn(SeasonDocument& document, const QString& title, QList<Item> Scenario::* list,
                        QString Item::* field) {
    return {title, RecordColumn::Text,
            [=, &document](int row) { return (document.scenario().*list)[row].*field; },
            [=, &document](int row, const QVariant& text) {
                document.edit(Ui::tr("Change “%1”").arg(title), [&](Scenario& next) {
                    (next.*list)[row].*field = text.toString().simplified();
                });
            }};
}

/// A table of `list` that follows the document.
template <class Item>
RecordTable* listTable(SeasonDocument& document, const QString& name, const QString& label,
                       QList<Item> Scenario::* list, std::vector<RecordColumn> columns) {
    auto* table = new RecordTable(name, label, std::move(columns), [&document, list] {
        return static_cast<int>((document.scenario().*list).size());
    });
    document.follow(table, [table] { table->refresh(); });
    return table;
}

template <class Item>
QWidget* mergeButton(SeasonDocument& document, RecordTable* table, QList<Item> Scenario::* list,
                     void (*merge)(Scenario&, const QString&, const QString&)) {
    return makeMenuButton(
        table->objectName() + "Merge", Ui::tr("Merge into"), {}, [=, &document](QMenu& menu) {
            const QList<Item> items = document.scenario().*list;
            if (table->currentRow() < 0)
                return menu.addAction(Ui::tr("Select a row first"))->setEnabled(false);
            const Item& from = items[table->currentRow()];
            for (const Item& into : items)
                if (into.id != from.id)
                    menu.addAction(plainCaption(into.name), &document, [=, &document] {
                        document.edit(Ui::tr("Merge %1 into %2").arg(from.name, into.name),
                                      [&](Scenario& next) { merge(next, from.id, into.id); });
                    });
        });
}

/// "None" and then the items, as a choice that stores an id.
template <class Item>
int choiceOfId(const QList<Item>& items, const QString& id) {
    return indexOfId(items, id) + 1;
}

void editRuling(SeasonDocument& document, int row,
                const std::function<void(const Scenario&, Ruling&)>& change) {
    const bool isNew = row == document.scenario().rulings.size();
    document.edit(isNew ? Ui::tr("Add a ruling") : Ui::tr("Change a ruling"), [&](Scenario& next) {
        Ruling ruling = next.rulings.value(row);
        change(next, ruling);
        putRuling(next, row, ruling);
    });
}

template <class Item>
RecordColumn flagColumn(SeasonDocument& document, const QString& title, QList<Item> Scenario::* list,
                        bool Item::* field) {
    return {title, RecordColumn::Flag,
            [=, &document](int row) { return (document.scenario().*list)[row].*field; },
            [=, &document](int row, const QVariant& isOn) {
                document.edit(Ui::tr("Change “%1”").arg(title),
                              [&](Scenario& next) { (next.*list)[row].*field = isOn.toBool(); });
            }};
}

bool hasResult(const Scenario& season, const std::function<bool(const Entry&)>& holds) {
    bool isFound = false;
    forEachSession(season, [&](int, int, const Session& session) {
        isFound = isFound || std::ranges::any_of(session.results, holds);
    });
    return isFound;
}

void setDriversClass(SeasonDocument& document, NoticeBar& notice, int row, const QString& typed) {
    const Driver driver = document.scenario().drivers[row];
    const QString carClass = classNamed(document.scenario(), typed);
    const QString label = Ui::tr("Change “%1”").arg(Ui::tr("Class"));
    document.edit(label, [&](Scenario& next) { setUsualClass(next, row, carClass); });
    const auto isLeftBehind = [&](const Entry& entry) {
        return entry.driver == driver.id && entry.carClass == driver.carClass;
    };
    if (carClass == driver.carClass || !hasResult(document.scenario(), isLeftBehind))
        return;
    notice.mention(Ui::tr("The results that %1 already has stay in %2.").arg(driver.name, driver.carClass));
    notice.offer("moveResults", Ui::tr("Move them too"), [=, &document] {
        document.edit(label, [&](Scenario& next) {
            next.drivers[row].carClass = driver.carClass;
            setUsualClass(next, row, carClass, true);
        });
    });
}

QString describeErasing(const Scenario& season, const QString& driver) {
    constexpr int mostLines = 14;
    const std::vector<PointsChange> changes = changesOnErasing(season, driver);
    if (changes.empty())
        return Ui::tr("Erasing them instead changes nobody else's points.");
    QStringList lines{Ui::tr("Erasing them instead moves everyone behind up, and changes these points:")};
    for (const auto& [name, before, after] : changes)
        lines << Message::tr("%1: from %2 to %3").with(name, before, after).translated();
    if (const auto more = static_cast<int>(changes.size()) - mostLines; more > 0)
        lines = lines.first(mostLines + 1) << Message::tr("And %n more.", nullptr, more).translated();
    return lines.join('\n');
}

void askToRemoveDriver(QWidget* parent, SeasonDocument& document, int row) {
    const Driver driver = document.scenario().drivers[row];
    const QString label = Ui::tr("Remove %1").arg(driver.name);
    if (hasResult(document.scenario(), [&driver](const Entry& entry) { return entry.driver == driver.id; })) {
        QMessageBox box(
            QMessageBox::Question, shortened(label),
            Ui::tr("%1 can leave the league and keep their results.").arg(shortened(driver.name)) + "\n\n" +
                describeErasing(document.scenario(), driver.id),
            QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, parent);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Yes)->setText(Ui::tr("Leave, and keep the results"));
        box.button(QMessageBox::Discard)->setText(Ui::tr("Erase the results"));
        box.setDefaultButton(QMessageBox::Yes);
        const int answer = box.exec();
        if (answer == QMessageBox::Yes)
            document.edit(label, [row](Scenario& next) { next.drivers[row].hasLeft = true; });
        if (answer != QMessageBox::Discard)
            return;
    }
    document.edit(label, [&](Scenario& next) { removeDriver(next, driver.id); });
}

/// Class, Reserve and Left are hidden until they are used, which starts from the right-click menu.
QWidget* makeDriversColumns(SeasonDocument& document, RecordTable* table) {
    enum { Number = 1, Team, Country, GivenName, Surname, Class, Reserve, Left };
    auto* columns = new ColumnTabs(*table, {{Ui::tr("Cars"), {Class, Number, Team}},
                                            {Ui::tr("Status"), {Reserve, Left}},
                                            {Ui::tr("Country and names"), {Country, GivenName, Surname}}});
    document.follow(table, [columns, &document] {
        const Scenario& season = document.scenario();
        QSet<int> unused;
        if (classesOf(season).isEmpty())
            unused << Class;
        if (std::ranges::none_of(season.drivers, &Driver::isReserve))
            unused << Reserve;
        if (std::ranges::none_of(season.drivers, &Driver::hasLeft))
            unused << Left;
        columns->refresh(unused);
    });
    QObject::connect(table, &TableView::menuOpening, table, [=, &document](QMenu& menu) {
        const int row = table->currentRow();
        if (row < 0)
            return;
        menu.addSeparator();
        menu.addAction(Ui::tr("Give a class"), table, [=] {
            columns->reveal(Class);
            table->goTo(row, Class);
            table->edit(table->currentIndex());
        });
        const auto addTick = [&](const QString& text, bool Driver::* flag, int column) {
            QAction* action = menu.addAction(text, table, [=, &document](bool isOn) {
                document.edit(text, [&](Scenario& next) { next.drivers[row].*flag = isOn; });
                if (isOn)
                    columns->reveal(column);
            });
            action->setCheckable(true);
            action->setChecked(document.scenario().drivers[row].*flag);
        };
        addTick(Ui::tr("Is a reserve"), &Driver::isReserve, Reserve);
        addTick(Ui::tr("Has left"), &Driver::hasLeft, Left);
    });
    return columns;
}

} // namespace

QWidget* makeDriversEditor(SeasonDocument& document, NoticeBar& notice) {
    RecordColumn name = textColumn(document, Ui::tr("Name"), &Scenario::drivers, &Driver::name);
    name.set = [&document](int row, const QVariant& text) {
        if (!text.toString().trimmed().isEmpty())
            document.edit(Ui::tr("Rename a driver"),
                          [&](Scenario& next) { rename(next.drivers[row], text.toString()); });
    };
    name.decorate = [&document](int row, int role) {
        return role == Qt::DecorationRole
                   ? teamSwatch(driverColour(document.scenario(), document.scenario().drivers[row]))
                   : QVariant();
    };
    RecordColumn number = textColumn(document, Ui::tr("No."), &Scenario::drivers, &Driver::number);
    number.set = [&notice, set = number.set](int row, const QVariant& text) {
        if (typedNumber(notice, text.toString()))
            set(row, text);
    };
    const RecordColumn team{
        .title = Ui::tr("Team"),
        .editor = RecordColumn::Suggest,
        .get =
            [&document](int row) {
                return nameOfId(document.scenario().teams, document.scenario().drivers[row].team);
            },
        .set =
            [&document](int row, const QVariant& text) {
                document.edit(Ui::tr("Change the team"), [&](Scenario& next) {
                    setUsualTeam(next, row, teamNamed(next, text.toString().simplified()));
                });
            },
        .choices = [&document](int) { return namesOf(document.scenario().teams); },
        .help = Ui::tr(
            "For the driver's next results, and for those that have no team yet. A new name adds a team.")};
    const RecordColumn carClass{
        .title = Ui::tr("Class"),
        .editor = RecordColumn::Suggest,
        .get = [&document](int row) { return document.scenario().drivers[row].carClass; },
        .set = [&document,
                &notice](int row,
                         const QVariant& text) { setDriversClass(document, notice, row, text.toString()); },
        .choices = [&document](int) { return classesOf(document.scenario()); }};
    RecordTable* table = listTable(
        document, "drivers", Ui::tr("Drivers"), &Scenario::drivers,
        {name, number, team, textColumn(document, Ui::tr("Country"), &Scenario::drivers, &Driver::country),
         textColumn(document, Ui::tr("Given name"), &Scenario::drivers, &Driver::givenName),
         textColumn(document, Ui::tr("Surname"), &Scenario::drivers, &Driver::surname), carClass,
         flagColumn(document, Ui::tr("Reserve"), &Scenario::drivers, &Driver::isReserve),
         flagColumn(document, Ui::tr("Has left"), &Scenario::drivers, &Driver::hasLeft)});

    QWidget* panel = table->withButtons(
        Ui::tr("Add a driver"),
        [&document] {
            document.edit(Ui::tr("Add a driver"), [](Scenario& next) {
                driverNamed(next, unusedName(next.drivers, Ui::tr("Driver %1")));
            });
        },
        [&document, table](int row) { askToRemoveDriver(table, document, row); },
        mergeButton(document, table, &Scenario::drivers, mergeDrivers));
    QLabel* hint =
        makeWrappedLabel(Ui::tr("Right-click a driver for a class, or to make them a reserve."), "quiet");
    static_cast<QBoxLayout*>(panel->layout())
        ->insertWidget(1, makeColumn({makeDriversColumns(document, table), hint}));
    return panel;
}

QWidget* makeTeamsEditor(SeasonDocument& document, NoticeBar& notice) {
    RecordColumn name = textColumn(document, Ui::tr("Name"), &Scenario::teams, &Team::name);
    name.decorate = [&document](int row, int role) {
        return role == Qt::DecorationRole
                   ? teamSwatch(teamColour(document.scenario(), document.scenario().teams[row].id))
                   : QVariant();
    };
    RecordTable* table = listTable(document, "teams", Ui::tr("Teams"), &Scenario::teams, {name});
    table->horizontalHeader()->setStretchLastSection(true);
    QPushButton* colour = makeButton("teamColour", Ui::tr("Colour…"), {}, [&document, &notice, table] {
        if (table->currentRow() < 0)
            return notice.refuse(Ui::tr("Select a row first"));
        const QString id = document.scenario().teams[table->currentRow()].id;
        const QColor chosen = QColorDialog::getColor(teamColour(document.scenario(), id), table);
        document.edit(Ui::tr("Change a team's colour"), [&](Scenario& next) {
            if (const int row = indexOfId(next.teams, id); row >= 0 && chosen.isValid())
                next.teams[row].colour = chosen.name();
        });
    });
    return table->withButtons(
        Ui::tr("Add a team"),
        [&document] {
            document.edit(Ui::tr("Add a team"),
                          [](Scenario& next) { teamNamed(next, unusedName(next.teams, Ui::tr("Team %1"))); });
        },
        [&document](int row) {
            const Team team = document.scenario().teams[row];
            document.edit(Ui::tr("Remove %1").arg(team.name),
                          [&](Scenario& next) { mergeTeams(next, team.id, {}); });
        },
        makeRow({colour, mergeButton(document, table, &Scenario::teams, mergeTeams)}));
}

QWidget* makeRulingsEditor(SeasonDocument& document, NoticeBar& notice) {
    const auto at = [&document](int row) { return document.scenario().rulings[row]; };
    const auto choice = [&document](const QString& title, const std::function<int(int)>& get,
                                    const std::function<QStringList(int)>& choices,
                                    const std::function<void(const Scenario&, Ruling&, int)>& set) {
        return RecordColumn{.title = title,
                            .editor = RecordColumn::Choice,
                            .get = get,
                            .set =
                                [&document, set](int row, const QVariant& index) {
                                    editRuling(document, row, [&](const Scenario& season, Ruling& ruling) {
                                        set(season, ruling, index.toInt());
                                    });
                                },
                            .choices = choices};
    };
    const auto isDriver = [at](int row) { return at(row).title == Title::Drivers; };
    RecordTable* table = listTable(
        document, "rulings", Ui::tr("Rulings"), &Scenario::rulings,
        {choice(
             Ui::tr("Title"), [at](int row) { return static_cast<int>(at(row).title); },
             [](int) { return labelsOf(titleTokens()); },
             [](const Scenario&, Ruling& ruling, int index) {
                 ruling.title = static_cast<Title>(index);
                 ruling.subject.clear();
             }),
         choice(
             Ui::tr("On"),
             [=, &document](int row) {
                 return isDriver(row) ? choiceOfId(document.scenario().drivers, at(row).subject)
                                      : choiceOfId(document.scenario().teams, at(row).subject);
             },
             [=, &document](int row) {
                 return QStringList{Ui::tr("Everyone")} + (isDriver(row)
                                                               ? namesOf(document.scenario().drivers)
                                                               : namesOf(document.scenario().teams));
             },
             [](const Scenario& season, Ruling& ruling, int index) {
                 ruling.subject = ruling.title == Title::Drivers ? season.drivers.value(index - 1).id
                                                                 : season.teams.value(index - 1).id;
             }),
         choice(
             Ui::tr("Action"), [at](int row) { return static_cast<int>(at(row).action); },
             [](int) { return labelsOf(rulingActionTokens()); },
             [](const Scenario&, Ruling& ruling, int index) {
                 ruling.action = static_cast<RulingAction>(index);
             }),
         {Ui::tr("Points"), RecordColumn::Text, [at](int row) { return displayText(at(row).value); },
          [&document, &notice](int row, const QVariant& text) {
              if (const auto value = typedAmount(notice, text.toString(), -maxPoints, maxPoints))
                  editRuling(document, row, [&](const Scenario&, Ruling& ruling) { ruling.value = *value; });
          }},
         choice(
             Ui::tr("Round"),
             [=, &document](int row) { return choiceOfId(document.scenario().rounds, at(row).round); },
             [&document](int) {
                 return QStringList{Ui::tr("At the season's end")} + namesOf(document.scenario().rounds);
             },
             [](const Scenario& season, Ruling& ruling, int index) {
                 ruling.round = season.rounds.value(index - 1).id;
             }),
         textColumn(document, Ui::tr("Reason"), &Scenario::rulings, &Ruling::reason),
         {.title = Ui::tr("Licence points"),
          .editor = RecordColumn::Number,
          .get = [at](int row) { return at(row).licencePoints; },
          .set =
              [&document](int row, const QVariant& points) {
                  editRuling(document, row,
                             [&](const Scenario&, Ruling& ruling) { ruling.licencePoints = points.toInt(); });
              },
          .most = maxLicencePoints},
         flagColumn(document, Ui::tr("Overturned"), &Scenario::rulings, &Ruling::isOverturned),
         choice(
             Ui::tr("Class"),
             [=, &document](int row) {
                 return static_cast<int>(classesOf(document.scenario()).indexOf(at(row).carClass)) + 1;
             },
             [&document](int) { return QStringList{Ui::tr("Every class")} + classesOf(document.scenario()); },
             [](const Scenario& season, Ruling& ruling, int index) {
                 ruling.carClass = classesOf(season).value(index - 1);
             })});
    document.follow(table, [table, &document] {
        table->setColumnHidden(table->model()->columnCount() - 1, !hasClasses(document.scenario()));
    });
    constexpr int reasonColumn = 5;
    table->horizontalHeader()->setSectionResizeMode(reasonColumn, QHeaderView::Stretch);
    table->setPlaceholder(Ui::tr("A ruling adjusts a total, excludes a driver or team, or voids a round."));
    return table->withButtons(
        Ui::tr("Add a ruling"),
        [&document] {
            editRuling(document, static_cast<int>(document.scenario().rulings.size()),
                       [](const Scenario&, Ruling&) {});
        },
        [&document](int row) {
            document.edit(Ui::tr("Remove a ruling"), [row](Scenario& next) { next.rulings.removeAt(row); });
        });
}

} // namespace playbench::championship
