#include "ui/lawn/panels/catalogue_editor.h"

#include "core/lawn/model/catalogue_edits.h"
#include "core/lawn/model/validation.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/tables/record_table.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/notice_bar.h"
#include "ui/lawn/stage/lawn_art.h"

#include <QTabWidget>

namespace playbench::lawn {
namespace {

QVariant markEdited(int role, const QString& original) {
    if (role == Qt::BackgroundRole)
        return blend(theme().surface, 0xe8702a, 0.35);
    return role == Qt::ToolTipRole ? Ui::tr("Edited. It was: %1").arg(original) : QVariant();
}

Catalogue withSheetValues(Catalogue catalogue) {
    catalogue.plants.insert(builtInCatalogue().plants);
    catalogue.zombies.insert(builtInCatalogue().zombies);
    return catalogue;
}

QWidget* makeRestoreButton(Document<Scenario>& document) {
    QPushButton* restore =
        makeButton("restoreCatalogue", Ui::tr("Restore the sheets' values"), "undo", [&document] {
            document.edit(Ui::tr("Restore the sheets' values"),
                          [](Scenario& next) { next.catalogue = withSheetValues(next.catalogue); });
        });
    document.follow(restore, [restore, &document] {
        restore->setEnabled(document.scenario().catalogue != withSheetValues(document.scenario().catalogue));
    });
    return makeRow({restore, nullptr});
}

/// The columns and buttons that plants and zombies have in common.
template <class Stats>
struct EntryList {
    Document<Scenario>& document;
    NoticeBar* notice;
    QMap<QString, Stats> Catalogue::* entries;
    static constexpr bool isZombie = std::same_as<Stats, ZombieStats>;
    static constexpr Section section = isZombie ? Section::Zombies : Section::Plants;

    [[nodiscard]] QStringList names() const { return entryNames(document.scenario().catalogue, section); }

    template <class Value>
    RecordColumn stat(const QString& field, const QString& title, Value Stats::* member,
                      int least = 0) const {
        const auto valueIn = [*this, member](const Catalogue& catalogue, int row) {
            return (catalogue.*entries)[names()[row]].*member;
        };
        const auto get = [*this, valueIn](int row) {
            return static_cast<int>(valueIn(document.scenario().catalogue, row));
        };
        const auto set = [*this, member](int row, const QVariant& value) {
            const QString name = names()[row];
            document.edit(Ui::tr("Edit %1").arg(name), [&](Scenario& next) {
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
                    const Value original = valueIn(builtInCatalogue(), row);
                    if (isBuiltIn(section, names()[row]) && original != static_cast<Value>(get(row)))
                        return markEdited(
                            role,
                            editor == RecordColumn::Choice
                                ? media[static_cast<int>(original)]
                                : displayText(
                                      static_cast<std::conditional_t<std::same_as<Value, bool>, bool, int>>(
                                          original)));
                    if (role != Qt::DisplayRole || !isOurValue(names()[row], field))
                        return QVariant();
                    return QVariant(editor == RecordColumn::Choice ? media[get(row)] + '*'
                                                                   : '*' + QString::number(get(row)));
                }};
    }

    /// `titles` are in the order of `fields`.
    template <class Fields>
    std::vector<RecordColumn> columns(const Fields& fields, const QStringList& titles) const {
        std::vector<RecordColumn> all{stat("medium", Ui::tr("Medium"), &Stats::medium)};
        for (int index = 0; index < std::ssize(fields); ++index)
            all.push_back(stat(fields[index].name, titles[index], fields[index].member, fields[index].least));
        return all;
    }

    void rename(RecordTable& table, int row, const QString& typed) const {
        const QString old = names()[row];
        Scenario next = document.scenario();
        const Result<QString> name = renameEntry(next, section, old, typed);
        if (!name)
            return notice->report(name.problems());
        document.commit(std::move(next), Ui::tr("Rename %1").arg(old));
        table.goTo(static_cast<int>(names().indexOf(*name)));
    }

    void add() const {
        Scenario next = document.scenario();
        const QString name = addEntry(next, section, isZombie ? Ui::tr("zombie") : Ui::tr("plant"));
        document.commit(std::move(next), Ui::tr("Add %1").arg(name));
    }

    void remove(int row) const {
        const QString name = names()[row];
        document.edit((isBuiltIn(section, name) ? Ui::tr("Reset %1") : Ui::tr("Remove %1")).arg(name),
                      [&](Scenario& next) { removeEntry(next, section, name); });
    }

    QWidget* build(std::vector<RecordColumn> stats, const QString& addText) const {
        const auto table = std::make_shared<RecordTable*>();
        stats.insert(
            stats.begin(),
            {.title = Ui::tr("Name"),
             .get = [*this](int row) { return names()[row]; },
             .set = [*this, table](int row,
                                   const QVariant& name) { rename(**table, row, name.toString().trimmed()); },
             .decorate =
                 [*this](int row, int role) {
                     return role == Qt::DecorationRole ? QIcon(piecePixmap(document.scenario().catalogue,
                                                                           {names()[row], isZombie}, 22, 2))
                                                       : QVariant();
                 }});
        *table =
            new RecordTable(isZombie ? "zombies" : "plants", isZombie ? Ui::tr("Zombies") : Ui::tr("Plants"),
                            stats, [*this] { return static_cast<int>(names().size()); });
        (*table)->setIconSize(QSize(1, 1) * ((*table)->fontMetrics().height() + 5));
        document.follow(*table, [table] { (*table)->refresh(); });
        return (*table)->withButtons(addText, [*this] { add(); }, [*this](int row) { remove(row); });
    }
};

RecordColumn shopColumn(const EntryList<PlantStats>& plants) {
    return {Ui::tr("In the shop"), RecordColumn::Flag,
            [plants](int row) { return plants.document.scenario().shop.contains(plants.names()[row]); },
            [plants](int row, const QVariant&) {
                plants.document.edit(Ui::tr("Change the shop"), [name = plants.names()[row]](Scenario& next) {
                    if (!next.shop.removeOne(name))
                        next.shop << name;
                });
            }};
}

} // namespace

QWidget* makeCatalogueEditor(Document<Scenario>& document) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("catalogueTabs");
    tabs->tabBar()->setAccessibleName(Ui::tr("Catalogue"));
    QWidget* editor =
        makeColumn({tabs, makeRestoreButton(document),
                    makeWrappedLabel(Ui::tr("Double-click a value to change it. Those marked * are "
                                            "Playbench's own, since neither sheet gives them. "
                                            "The bin removes an entry of yours, and resets one of the "
                                            "sheets'. Name a plant peaShooter(5) or "
                                            "wallNut(40) to get that formula's stats."),
                                     "quiet")});

    NoticeBar* notice = NoticeBar::over(editor, "catalogueNotice", Qt::AlignBottom);
    QObject::connect(&document, &DocumentBase::changed, notice, &QWidget::hide);
    QObject::connect(&document, &DocumentBase::refused, notice, &NoticeBar::refuse);

    const EntryList<PlantStats> plants{document, notice, &Catalogue::plants};
    std::vector<RecordColumn> plantColumns =
        plants.columns(plantFields, {Ui::tr("Shots"), Ui::tr("Toughness"), Ui::tr("Sun"), Ui::tr("Damage"),
                                     Ui::tr("Period"), Ui::tr("Cost")});
    plantColumns.push_back(plants.stat("hitsAir", Ui::tr("Hits air"), &PlantStats::hitsAir));
    plantColumns.push_back(shopColumn(plants));
    tabs->addTab(plants.build(plantColumns, Ui::tr("Add a plant")), Ui::tr("Plants"));

    const EntryList<ZombieStats> zombies{document, notice, &Catalogue::zombies};
    tabs->addTab(zombies.build(zombies.columns(zombieFields, {Ui::tr("Bites"), Ui::tr("Defence")}),
                               Ui::tr("Add a zombie")),
                 Ui::tr("Zombies"));
    return editor;
}

} // namespace playbench::lawn
