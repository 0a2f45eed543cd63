#include "ui/championship/roster_editors.h"

#include "ui/common/widgets.h"

#include <QColorDialog>
#include <QHeaderView>

namespace playbench::championship {
namespace {

template <class Item>
RecordColumn textColumn(SeasonPage& page, const QString& title, QList<Item> Scenario::* list,
                        QString Item::* field) {
    return {title, RecordColumn::Text, [=, &page](int row) { return (page.scenario().*list)[row].*field; },
            [=, &page](int row, const QVariant& text) {
                editSeason(page, Ui::tr("Change “%1”").arg(title),
                           [&](Scenario& next) { (next.*list)[row].*field = text.toString().simplified(); });
            }};
}

/// A table of `list` that follows the page.
template <class Item>
RecordTable* listTable(SeasonPage& page, const QString& name, const QString& label,
                       QList<Item> Scenario::* list, std::vector<RecordColumn> columns) {
    auto* table = new RecordTable(name, label, std::move(columns),
                                  [&page, list] { return static_cast<int>((page.scenario().*list).size()); });
    page.onRefresh([table] { table->refresh(); });
    table->refresh();
    return table;
}

template <class Item>
QWidget* mergeButton(SeasonPage& page, RecordTable* table, QList<Item> Scenario::* list,
                     void (*merge)(Scenario&, const QString&, const QString&)) {
    return makeMenuButton(table->objectName() + "Merge", Ui::tr("Merge into"), {}, [=, &page](QMenu& menu) {
        const QList<Item> items = page.scenario().*list;
        if (table->currentRow() < 0)
            return menu.addAction(Ui::tr("Select a row first"))->setEnabled(false);
        const Item& from = items[table->currentRow()];
        for (const Item& into : items)
            if (into.id != from.id)
                menu.addAction(plainCaption(into.name), &page, [=, &page] {
                    editSeason(page, Ui::tr("Merge %1 into %2").arg(from.name, into.name),
                               [&](Scenario& next) { merge(next, from.id, into.id); });
                });
    });
}

/// "None" and then the items, as a choice that stores an id.
template <class Item>
int choiceOfId(const QList<Item>& items, const QString& id) {
    return indexOfId(items, id) + 1;
}

/// Keeps a ruling such that it can be saved: only a void may lack a subject, and it and a reset need a round.
void complete(const Scenario& season, Ruling& ruling) {
    if (ruling.subject.isEmpty() && ruling.action != RulingAction::Void)
        ruling.subject =
            ruling.title == Title::Drivers ? season.drivers.value(0).id : season.teams.value(0).id;
    if (ruling.round.isEmpty() &&
        (ruling.action == RulingAction::Void || ruling.action == RulingAction::Reset))
        ruling.round = season.rounds.value(0).id;
}

void editRuling(SeasonPage& page, int row, const std::function<void(const Scenario&, Ruling&)>& change) {
    const Scenario& season = page.scenario();
    Ruling ruling = season.rulings.value(row);
    change(season, ruling);
    complete(season, ruling);
    const bool needsRound = ruling.action == RulingAction::Void || ruling.action == RulingAction::Reset;
    if ((ruling.subject.isEmpty() && ruling.action != RulingAction::Void) ||
        (needsRound && ruling.round.isEmpty()))
        return page.notice().refuse(
            Ui::tr("The season has no driver, team or round for this ruling to be about."));
    editSeason(page, row < season.rulings.size() ? Ui::tr("Change a ruling") : Ui::tr("Add a ruling"),
               [&](Scenario& next) {
                   next.rulings.resize(std::max<qsizetype>(next.rulings.size(), row + 1));
                   next.rulings[row] = ruling;
               });
}

} // namespace

QWidget* makeDriversEditor(SeasonPage& page) {
    RecordColumn name = textColumn(page, Ui::tr("Name"), &Scenario::drivers, &Driver::name);
    name.set = [&page](int row, const QVariant& text) {
        if (!text.toString().trimmed().isEmpty())
            editSeason(page, Ui::tr("Rename a driver"),
                       [&](Scenario& next) { rename(next.drivers[row], text.toString()); });
    };
    name.decorate = [&page](int row, int role) {
        return role == Qt::DecorationRole
                   ? teamSwatch(driverColour(page.scenario(), page.scenario().drivers[row]))
                   : QVariant();
    };
    const RecordColumn team{
        .title = Ui::tr("Team"),
        .editor = RecordColumn::Suggest,
        .get =
            [&page](int row) { return nameOfId(page.scenario().teams, page.scenario().drivers[row].team); },
        .set =
            [&page](int row, const QVariant& text) {
                editSeason(page, Ui::tr("Change the team"), [&](Scenario& next) {
                    setUsualTeam(next, row, teamNamed(next, text.toString().simplified()));
                });
            },
        .choices = [&page](int) { return namesOf(page.scenario().teams); },
        .help = Ui::tr(
            "For the driver's next results, and for those that have no team yet. A new name adds a team.")};
    RecordTable* table =
        listTable(page, "drivers", Ui::tr("Drivers"), &Scenario::drivers,
                  {name, textColumn(page, Ui::tr("No."), &Scenario::drivers, &Driver::number), team,
                   textColumn(page, Ui::tr("Country"), &Scenario::drivers, &Driver::country),
                   textColumn(page, Ui::tr("Given name"), &Scenario::drivers, &Driver::givenName),
                   textColumn(page, Ui::tr("Surname"), &Scenario::drivers, &Driver::surname)});
    return table->withButtons(
        Ui::tr("Add a driver"),
        [&page] {
            editSeason(page, Ui::tr("Add a driver"), [](Scenario& next) {
                driverNamed(next, unusedName(next.drivers, Ui::tr("Driver %1")));
            });
        },
        [&page](int row) {
            const Driver driver = page.scenario().drivers[row];
            editSeason(page, Ui::tr("Remove %1").arg(driver.name),
                       [&](Scenario& next) { removeDriver(next, driver.id); });
        },
        mergeButton(page, table, &Scenario::drivers, mergeDrivers));
}

QWidget* makeTeamsEditor(SeasonPage& page) {
    RecordColumn name = textColumn(page, Ui::tr("Name"), &Scenario::teams, &Team::name);
    name.decorate = [&page](int row, int role) {
        return role == Qt::DecorationRole
                   ? teamSwatch(teamColour(page.scenario(), page.scenario().teams[row].id))
                   : QVariant();
    };
    RecordTable* table = listTable(page, "teams", Ui::tr("Teams"), &Scenario::teams, {name});
    table->horizontalHeader()->setStretchLastSection(true);
    QPushButton* colour = makeButton("teamColour", Ui::tr("Colour…"), {}, [&page, table] {
        const int row = table->currentRow();
        if (row < 0)
            return page.notice().refuse(Ui::tr("Select a row first"));
        if (const QColor chosen =
                QColorDialog::getColor(teamColour(page.scenario(), page.scenario().teams[row].id), &page);
            chosen.isValid())
            editSeason(page, Ui::tr("Change a team's colour"),
                       [&](Scenario& next) { next.teams[row].colour = chosen.name(); });
    });
    return table->withButtons(
        Ui::tr("Add a team"),
        [&page] {
            editSeason(page, Ui::tr("Add a team"),
                       [](Scenario& next) { teamNamed(next, unusedName(next.teams, Ui::tr("Team %1"))); });
        },
        [&page](int row) {
            const Team team = page.scenario().teams[row];
            editSeason(page, Ui::tr("Remove %1").arg(team.name),
                       [&](Scenario& next) { mergeTeams(next, team.id, {}); });
        },
        makeRow({colour, mergeButton(page, table, &Scenario::teams, mergeTeams)}));
}

QWidget* makeRulingsEditor(SeasonPage& page) {
    const auto at = [&page](int row) { return page.scenario().rulings[row]; };
    const auto choice = [&page](const QString& title, const std::function<int(int)>& get,
                                const std::function<QStringList(int)>& choices,
                                const std::function<void(const Scenario&, Ruling&, int)>& set) {
        return RecordColumn{.title = title,
                            .editor = RecordColumn::Choice,
                            .get = get,
                            .set =
                                [&page, set](int row, const QVariant& index) {
                                    editRuling(page, row, [&](const Scenario& season, Ruling& ruling) {
                                        set(season, ruling, index.toInt());
                                    });
                                },
                            .choices = choices};
    };
    const auto isDriver = [at](int row) { return at(row).title == Title::Drivers; };
    RecordTable* table = listTable(
        page, "rulings", Ui::tr("Rulings"), &Scenario::rulings,
        {choice(
             Ui::tr("Title"), [at](int row) { return static_cast<int>(at(row).title); },
             [](int) { return labelsOf(titleTokens()); },
             [](const Scenario&, Ruling& ruling, int index) {
                 ruling.title = static_cast<Title>(index);
                 ruling.subject.clear();
             }),
         choice(
             Ui::tr("On"),
             [=, &page](int row) {
                 return isDriver(row) ? choiceOfId(page.scenario().drivers, at(row).subject)
                                      : choiceOfId(page.scenario().teams, at(row).subject);
             },
             [=, &page](int row) {
                 return QStringList{Ui::tr("Everyone")} +
                        (isDriver(row) ? namesOf(page.scenario().drivers) : namesOf(page.scenario().teams));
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
          [&page](int row, const QVariant& text) {
              if (const auto value = typedAmount(page, text.toString(), -maxPoints, maxPoints))
                  editRuling(page, row, [&](const Scenario&, Ruling& ruling) { ruling.value = *value; });
          }},
         choice(
             Ui::tr("Round"),
             [=, &page](int row) { return choiceOfId(page.scenario().rounds, at(row).round); },
             [&page](int) {
                 return QStringList{Ui::tr("At the season's end")} + namesOf(page.scenario().rounds);
             },
             [](const Scenario& season, Ruling& ruling, int index) {
                 ruling.round = season.rounds.value(index - 1).id;
             }),
         textColumn(page, Ui::tr("Reason"), &Scenario::rulings, &Ruling::reason)});
    table->setPlaceholder(Ui::tr("A ruling adjusts a total, excludes a driver or team, or voids a round."));
    return table->withButtons(
        Ui::tr("Add a ruling"),
        [&page] {
            editRuling(page, static_cast<int>(page.scenario().rulings.size()),
                       [](const Scenario&, Ruling&) {});
        },
        [&page](int row) {
            editSeason(page, Ui::tr("Remove a ruling"),
                       [row](Scenario& next) { next.rulings.removeAt(row); });
        });
}

} // namespace playbench::championship
