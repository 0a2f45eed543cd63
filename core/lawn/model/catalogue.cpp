#include "core/lawn/model/catalogue.h"

#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

namespace playbench::lawn {
namespace {

PlantStats peaShooter(int shots) {
    return {Medium::Land, shots, 5, 0, 10, 3, 100 * shots};
}

PlantStats wallNut(int toughness) {
    return {Medium::Land, 0, toughness, 0, 0, 0, 50 + toughness};
}

const std::vector<std::pair<QString, PlantStats>>& sheetPlants() {
    static const std::vector<std::pair<QString, PlantStats>> plants{
        {"peaShooter(1)", peaShooter(1)},
        {"peaShooter(2)", peaShooter(2)},
        {"peaShooter(3)", peaShooter(3)},
        {"sunflower", {Medium::Land, 0, 7, 1, 0, 6, 50}},
        {"nut", {Medium::Land, 0, 100, 0, 0, 0, 150}},
        {"wallNut(10)", wallNut(10)},
        {"wallNut(20)", wallNut(20)},
        {"puffShroom", {Medium::Land, 5, 1, 0, 1, 1, 5}},
        {"cactus", {Medium::Land, 1, 6, 0, 12, 3, 125, true}},
        {"tangleKelp", {Medium::Water, 1, 1, 0, 15, 1, 25}},
        {"seaShroom", {Medium::Water, 2, 3, 0, 2, 1, 25}}};
    return plants;
}

const std::vector<std::pair<QString, ZombieStats>>& sheetZombies() {
    static const std::vector<std::pair<QString, ZombieStats>> zombies{
        {"balloonZombie", {Medium::Air, 1, 11}},   {"newspaperZombie", {Medium::Land, 2, 16}},
        {"gargantuar", {Medium::Land, 30, 150}},   {"flagZombie", {Medium::Land, 1, 10}},
        {"footballZombie", {Medium::Land, 3, 40}}, {"dolphinRiderZombie", {Medium::Water, 2, 14}},
        {"snorkelZombie", {Medium::Water, 1, 12}}};
    return zombies;
}

template <class Stats>
QStringList orderedNames(const std::vector<std::pair<QString, Stats>>& builtIn,
                         QMap<QString, Stats> entries) {
    QStringList names;
    for (const auto& [name, stats] : builtIn)
        if (entries.remove(name) > 0)
            names << name;
    return names + entries.keys();
}

template <class Stats>
std::optional<QString> matchName(const QMap<QString, Stats>& entries, const QString& text) {
    if (entries.contains(text))
        return text;
    const QString folded = foldName(text);
    for (auto name = entries.keyBegin(); name != entries.keyEnd(); ++name)
        if (foldsTo(*name, folded))
            return *name;
    return std::nullopt;
}

/// "head(argument)", with the head folded.
struct Term {
    QString head;
    std::optional<QString> argument;
};

Term splitTerm(const QString& text) {
    const qsizetype open = text.indexOf('(');
    if (open < 0 || !text.endsWith(')'))
        return {foldName(text)};
    return {foldName(text.left(open)), text.mid(open + 1).chopped(1).trimmed()};
}

Carrier carrierNamed(const QString& head) {
    if (head == "lilypad" || head == "lillypad")
        return Carrier::LilyPad;
    return head == "flowerpot" || head == "maceta" ? Carrier::FlowerPot : Carrier::None;
}

Result<QString> parseSpecies(const Catalogue& catalogue, const QString& text, Suggest suggest) {
    if (catalogue.plants.contains(text))
        return text;
    const Term term = splitTerm(text);
    const bool isWallNut = term.head == "wallnut";
    if (isWallNut || term.head == "peashooter" || term.head == "seashooter") {
        const QString argument = term.argument.value_or(isWallNut ? "10" : "1");
        const qint64 number = parseInteger(argument).value_or(0);
        if (number < 1 || number > maxStat)
            return error("out-of-range", {},
                         Message::tr("%1: %2").with(excerpt(text), notInRange(argument, 1, maxStat)));
        const QString species = QString(isWallNut ? "wallNut(%1)" : "peaShooter(%1)").arg(number);
        if (term.head == "seashooter" || (isWallNut && !term.argument))
            return {species,
                    {warning("misprint", {}, Message::tr("“%1” was read as %2.").with(text, species))}};
        return species;
    }
    if (const auto name = matchName(catalogue.plants, text))
        return *name;
    return error("unknown-plant", {},
                 withLikelySuggestion(Message::tr("There is no plant “%1”.").with(excerpt(text)), text,
                                      suggest == Suggest::Yes ? plantNames(catalogue) : QStringList()));
}

} // namespace

const Tokens& mediumTokens() {
    static const Tokens tokens{
        {"land", Message::tr("Land")}, {"water", Message::tr("Water")}, {"air", Message::tr("Air")}};
    return tokens;
}

QString Plant::name() const {
    if (carrier == Carrier::None)
        return species;
    return (carrier == Carrier::LilyPad ? "lilyPad(" : "flowerPot(") + species + ')';
}

const Catalogue& builtInCatalogue() {
    static const Catalogue catalogue = [] {
        Catalogue entries;
        for (const auto& [name, stats] : sheetPlants())
            entries.plants[name] = stats;
        for (const auto& [name, stats] : sheetZombies())
            entries.zombies[name] = stats;
        return entries;
    }();
    return catalogue;
}

QStringList plantNames(const Catalogue& catalogue) {
    return orderedNames(sheetPlants(), catalogue.plants);
}

QStringList zombieNames(const Catalogue& catalogue) {
    return orderedNames(sheetZombies(), catalogue.zombies);
}

std::optional<PlantStats> findSpecies(const Catalogue& catalogue, const QString& species) {
    if (const auto entry = catalogue.plants.find(species); entry != catalogue.plants.end())
        return *entry;
    static const QRegularExpression formula(R"(\A(peaShooter|wallNut)\(([1-9]\d{0,3}|10000)\)\z)");
    const auto match = formula.match(species);
    if (!match.hasMatch())
        return std::nullopt;
    return (species.startsWith('p') ? peaShooter : wallNut)(match.captured(2).toInt());
}

PlantStats statsOf(const Catalogue& catalogue, const Plant& plant) {
    PlantStats stats = findSpecies(catalogue, plant.species).value_or(PlantStats());
    if (plant.carrier != Carrier::None)
        stats.cost += carrierCost;
    return stats;
}

Result<Plant> parsePlant(const Catalogue& catalogue, const QString& text, Suggest suggest) {
    const Term term = splitTerm(text.trimmed());
    const Carrier carrier = carrierNamed(term.head);
    const QString inner = carrier == Carrier::None ? text.trimmed() : term.argument.value_or("");
    if (carrier != Carrier::None && inner.isEmpty())
        return error(
            "empty-carrier", {},
            Message::tr("“%1” is empty: a lily pad or flower pot must carry a plant.").with(excerpt(text)));
    if (carrierNamed(splitTerm(inner).head) != Carrier::None)
        return error("nested-carrier", {},
                     Message::tr("“%1” is nested: a lily pad or flower pot cannot carry another.")
                         .with(excerpt(text)));
    const Result<QString> species = parseSpecies(catalogue, inner, suggest);
    if (!species)
        return species.problems();
    return {Plant{*species, carrier}, species.problems()};
}

Result<QString> parseZombie(const Catalogue& catalogue, const QString& text, Suggest suggest) {
    if (const auto name = matchName(catalogue.zombies, text.trimmed()))
        return *name;
    return error("unknown-zombie", {},
                 withLikelySuggestion(Message::tr("There is no zombie “%1”.").with(excerpt(text)), text,
                                      suggest == Suggest::Yes ? zombieNames(catalogue) : QStringList()));
}

QString plantEntryName(const QString& name) {
    for (const auto& [builtIn, stats] : sheetPlants())
        if (builtIn.compare(name, Qt::CaseInsensitive) == 0 ||
            builtIn.startsWith(name + '(', Qt::CaseInsensitive))
            return builtIn;
    return name;
}

QString zombieEntryName(const QString& name) {
    for (const auto& [builtIn, stats] : sheetZombies())
        if (builtIn.compare(name, Qt::CaseInsensitive) == 0)
            return builtIn;
    return name;
}

std::optional<Message> nameMistake(const QString& name) {
    static const QRegularExpression listMarks(R"([()\[\],;\n])");
    if (findSpecies({}, name))
        return std::nullopt;
    if (name.isEmpty() || name != name.trimmed() || name.contains(listMarks))
        return Message::tr(
            "A name cannot be empty, start or end with a space, or hold brackets, commas or semicolons.");
    if (carrierNamed(foldName(name)) != Carrier::None)
        return Message::tr("“%1” is the name of a carrier.").with(name);
    return std::nullopt;
}

} // namespace playbench::lawn
