#include "core/lawn/model/catalogue_edits.h"

#include "core/lawn/model/edits.h"

namespace playbench::lawn {
namespace {

void replaceEntry(Scenario& scenario, Section section, const QString& from, const QString& to) {
    (section == Section::Plants ? replaceSpecies : replaceZombie)(scenario, from, to);
}

} // namespace

QStringList entryNames(const Catalogue& catalogue, Section section) {
    return section == Section::Plants ? plantNames(catalogue) : zombieNames(catalogue);
}

bool isBuiltIn(Section section, const QString& name) {
    return section == Section::Plants ? builtInCatalogue().plants.contains(name)
                                      : builtInCatalogue().zombies.contains(name);
}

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

QString addEntry(Scenario& scenario, Section section, QString name) {
    // Added names are listed alphabetically.
    if (QString last = entryNames(scenario.catalogue, section).last();
        !isBuiltIn(section, last) && name <= last)
        name = last.remove('(').remove(')') + '2';
    if (section == Section::Zombies) {
        scenario.catalogue.zombies[name] = {.bites = 1, .defence = 10};
        return name;
    }
    scenario.catalogue.plants[name] = {.shots = 1, .toughness = 5, .damage = 6, .period = 2, .cost = 75};
    if (scenario.shop.size() < maxShop)
        scenario.shop << name;
    return name;
}

Result<QString> renameEntry(Scenario& scenario, Section section, const QString& from, const QString& typed) {
    const QString name = section == Section::Plants ? plantEntryName(typed) : zombieEntryName(typed);
    if (isBuiltIn(section, from))
        return error("bad-name", {},
                     Message::tr("The sheets' own entries keep their names. Add one of your own instead."));
    if (const std::optional<Message> mistake = nameMistake(name))
        return error("bad-name", {}, *mistake);
    QStringList others = entryNames(scenario.catalogue, section);
    others.removeOne(from);
    if (others.contains(name, Qt::CaseInsensitive))
        return error("bad-name", {}, Message::tr("There is already an entry named “%1”.").with(name));
    replaceEntry(scenario, section, from, name);
    if (std::optional<PlantStats> formula = findSpecies({}, name); formula && section == Section::Plants) {
        formula->cost = std::min(formula->cost, maxStat);
        scenario.catalogue.plants[name] = *formula;
    }
    return name;
}

void removeEntry(Scenario& scenario, Section section, const QString& name) {
    if (!isBuiltIn(section, name))
        replaceEntry(scenario, section, name, {});
    else if (section == Section::Plants)
        scenario.catalogue.plants[name] = builtInCatalogue().plants[name];
    else
        scenario.catalogue.zombies[name] = builtInCatalogue().zombies[name];
}

} // namespace playbench::lawn
