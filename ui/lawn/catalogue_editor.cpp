#include "ui/lawn/catalogue_editor.h"

#include "core/lawn/edits.h"
#include "ui/common/record_table.h"
#include "ui/common/widgets.h"
#include "ui/lawn/lawn_art.h"

#include <QTabWidget>

namespace playbench::lawn {
namespace {

/// Which values neither sheet gives, by column: one sheet has combat stats and the other prices.
bool isOurValue(const QString& name, const QString& field) {
    static const QString combat = "shots toughness damage period";
    static const QHash<QString, QString> ours{{"sunflower", "cost"},
                                              {"nut", "cost"},
                                              {"cactus", combat},
                                              {"tangleKelp", combat},
                                              {"seaShroom", combat},
                                              {"newspaperZombie", "medium"},
                                              {"gargantuar", "medium"},
                                              {"flagZombie", "bites defence"},
                                              {"footballZombie", "bites defence"},
                                              {"dolphinRiderZombie", "bites defence"},
                                              {"snorkelZombie", "bites defence"}};
    return ours.value(name).contains(field);
}

/// The columns and buttons that plants and zombies have in common.
template <class Stats>
struct Section {
    GamePage<Scenario>& page;
    NoticeBar* notice;
    QMap<QString, Stats> Catalogue::* entries;
    QStringList (*namesIn)(const Catalogue&);
    void (*replace)(Scenario&, const QString&, const QString&);
    static constexpr bool isZombie = std::same_as<Stats, ZombieStats>;

    [[nodiscard]] QStringList names() const { return namesIn(page.scenario().catalogue); }
    [[nodiscard]] bool isBuiltIn(const QString& name) const {
        return (builtInCatalogue().*entries).contains(name);
    }

    template <class Value>
    RecordColumn stat(const QString& field, const QString& title, Value Stats::* member,
                      int least = 0) const {
        const auto valueIn = [*this, member](const Catalogue& catalogue, int row) {
            return (catalogue.*entries)[names()[row]].*member;
        };
        const auto get = [*this, valueIn](int row) {
            return static_cast<int>(valueIn(page.scenario().catalogue, row));
        };
        const auto set = [*this, member](int row, const QVariant& value) {
            const QString name = names()[row];
            page.document().edit(Ui::tr("Edit %1").arg(name), [&](Scenario& next) {
                (next.catalogue.*entries)[name].*member = static_cast<Value>(value.toInt());
            });
        };
        const QStringList media = labelsOf(mediumTokens()).first(isZombie ? 3 : 2);
        constexpr auto editor = std::same_as<Value, bool>     ? RecordColumn::Flag
                                : std::same_as<Value, Medium> ? RecordColumn::Choice
                                                              : RecordColumn::Number;
        return {title,
                editor,
                get,
                set,
                least,
                maxStat,
                [media](int) { return media; },
                {},
                [=, *this](int row, int role) {
                    if (role != Qt::DisplayRole || !isOurValue(names()[row], field) ||
                        valueIn(builtInCatalogue(), row) != static_cast<Value>(get(row)))
                        return QVariant();
                    return QVariant(editor == RecordColumn::Choice ? media[get(row)] + '*'
                                                                   : '*' + QString::number(get(row)));
                }};
    }

    void rename(int row, const QString& typed) const {
        const QString name = isZombie ? zombieEntryName(typed) : plantEntryName(typed);
        const QString old = names()[row];
        if (isBuiltIn(old))
            return notice->refuse(
                Ui::tr("The sheets' own entries keep their names. Add one of your own instead."));
        if (const std::optional<Message> mistake = nameMistake(name))
            return notice->refuse(mistake->translated());
        if (names().contains(name, Qt::CaseInsensitive) && name.compare(old, Qt::CaseInsensitive) != 0)
            return notice->refuse(Ui::tr("There is already an entry named “%1”.").arg(name));
        page.document().edit(Ui::tr("Rename %1").arg(old), [&](Scenario& next) {
            replace(next, old, name);
            // A name such as peaShooter(4) brings the stats of its formula.
            if constexpr (!isZombie) {
                if (std::optional<PlantStats> stats = findSpecies({}, name)) {
                    stats->cost = std::min(stats->cost, maxStat);
                    next.catalogue.plants[name] = *stats;
                }
            }
        });
        page.template findChild<RecordTable*>(isZombie ? "zombies" : "plants")
            ->goTo(static_cast<int>(names().indexOf(name)));
    }

    void add(const Stats& stats) const {
        if (names().size() == maxCatalogue)
            return notice->refuse(
                overLimit({}, Message::tr("catalogue entries"), maxCatalogue).message.translated());
        // Added names are listed alphabetically, and the new row must be the last.
        QString name = isZombie ? Ui::tr("zombie") : Ui::tr("plant");
        if (!isBuiltIn(names().last()) && name <= names().last())
            name = QString(names().last()).remove('(').remove(')') + '2';
        page.document().edit(Ui::tr("Add %1").arg(name), [&](Scenario& next) {
            (next.catalogue.*entries)[name] = stats;
            if (!isZombie && next.shop.size() < maxShop)
                next.shop << name;
        });
    }

    void remove(int row) const {
        const QString name = names()[row];
        if (isBuiltIn(name))
            page.document().edit(Ui::tr("Reset %1").arg(name), [&](Scenario& next) {
                (next.catalogue.*entries)[name] = (builtInCatalogue().*entries)[name];
            });
        else
            page.document().edit(Ui::tr("Remove %1").arg(name),
                                 [&](Scenario& next) { replace(next, name, {}); });
    }

    QWidget* build(std::vector<RecordColumn> columns, const QString& addText, const Stats& fresh) const {
        columns.insert(
            columns.begin(),
            {.title = Ui::tr("Name"),
             .get = [*this](int row) { return names()[row]; },
             .set = [*this](int row, const QVariant& name) { rename(row, name.toString().trimmed()); },
             .decorate =
                 [*this](int row, int role) {
                     return role == Qt::DecorationRole ? QIcon(piecePixmap(page.scenario().catalogue,
                                                                           {names()[row], isZombie}, 22, 2))
                                                       : QVariant();
                 }});
        auto* table =
            new RecordTable(isZombie ? "zombies" : "plants", isZombie ? Ui::tr("Zombies") : Ui::tr("Plants"),
                            columns, [*this] { return static_cast<int>(names().size()); });
        table->setIconSize({22, 22});
        table->refresh();
        page.onRefresh([table] { table->refresh(); });
        return table->withButtons(addText, [*this, fresh] { add(fresh); }, [*this](int row) { remove(row); });
    }
};

RecordColumn shopColumn(const Section<PlantStats>& plants) {
    return {Ui::tr("In the shop"), RecordColumn::Flag,
            [plants](int row) { return plants.page.scenario().shop.contains(plants.names()[row]); },
            [plants](int row, const QVariant& isSold) {
                const QString name = plants.names()[row];
                if (isSold.toBool() && plants.page.scenario().shop.size() == maxShop)
                    return plants.notice->refuse(
                        overLimit({}, Message::tr("plants in the shop"), maxShop).message.translated());
                plants.page.document().edit(Ui::tr("Change the shop"), [&](Scenario& next) {
                    if (!next.shop.removeOne(name))
                        next.shop << name;
                });
            }};
}

} // namespace

QWidget* makeCatalogueEditor(GamePage<Scenario>& page) {
    auto* notice = new NoticeBar("catalogueNotice");
    page.onRefresh([notice] { notice->hide(); });
    const Section<PlantStats> plants{page, notice, &Catalogue::plants, plantNames, replaceSpecies};
    const Section<ZombieStats> zombies{page, notice, &Catalogue::zombies, zombieNames, replaceZombie};
    auto* tabs = new QTabWidget;
    tabs->setObjectName("catalogueTabs");
    tabs->addTab(
        plants.build({plants.stat("medium", Ui::tr("Medium"), &PlantStats::medium),
                      plants.stat("shots", Ui::tr("Shots"), &PlantStats::shots),
                      plants.stat("toughness", Ui::tr("Toughness"), &PlantStats::toughness, 1),
                      plants.stat("sun", Ui::tr("Sun"), &PlantStats::sun),
                      plants.stat("damage", Ui::tr("Damage"), &PlantStats::damage),
                      plants.stat("period", Ui::tr("Period"), &PlantStats::period),
                      plants.stat("cost", Ui::tr("Cost"), &PlantStats::cost, 1),
                      plants.stat("hitsAir", Ui::tr("Hits air"), &PlantStats::hitsAir), shopColumn(plants)},
                     Ui::tr("Add a plant"), {Medium::Land, 1, 5, 0, 6, 2, 75}),
        Ui::tr("Plants"));
    tabs->addTab(zombies.build({zombies.stat("medium", Ui::tr("Medium"), &ZombieStats::medium),
                                zombies.stat("bites", Ui::tr("Bites"), &ZombieStats::bites),
                                zombies.stat("defence", Ui::tr("Defence"), &ZombieStats::defence, 1)},
                               Ui::tr("Add a zombie"), {Medium::Land, 1, 10}),
                 Ui::tr("Zombies"));
    return makeColumn({notice, tabs,
                       makeWrappedLabel(Ui::tr("Double-click a value to change it. Those marked * are "
                                               "Playbench's own, since neither sheet gives them. "
                                               "The bin removes an entry of yours, and resets one of the "
                                               "sheets'. Name a plant peaShooter(5) or "
                                               "wallNut(40) to get that formula's stats."),
                                        "quiet")});
}

} // namespace playbench::lawn
