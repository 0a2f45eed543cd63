#include "core/lawn/exercise/arguments.h"

#include "core/common/names.h"
#include "core/lawn/model/presets.h"
#include "core/lawn/rules/rules.h"

namespace playbench::lawn {
namespace {

const QStringList terrainWords{"tierra", "agua", "techo"};

/// "lilyPad(peaShooter(2))", as parsePlant takes it.
QString plainText(const Value& value) {
    if (value.kind == Value::Number)
        return QString::number(value.number);
    return value.items.size() == 1 ? value.text + '(' + plainText(value.items.front()) + ')' : value.text;
}

bool isNamed(const Value& value) {
    return (value.kind == Value::Name || value.kind == Value::String) && value.items.size() <= 1 &&
           !value.hasVariables();
}

Scene laneScene(const Scenario& scenario, int lane) {
    Scene scene{scenario, lane};
    for (int tile = 0; tile < std::ssize(scene.row().tiles); ++tile)
        if (scene.row().tiles[tile])
            scene.tiles << tile;
    return scene;
}

[[noreturn]] void refuseName(const Message& complaint, const QString& name, const QStringList& known) {
    throw Refusal{withLikelySuggestion(complaint.with(excerpt(name), known.mid(0, 8)), name, known)};
}

} // namespace

QString laneName(const Scenario& scenario, int lane) {
    if (const QString& own = scenario.lanes[lane].name;
        !own.isEmpty() && std::ranges::count(scenario.lanes, own, &Lane::name) == 1)
        return own;
    const QString numbered = "linea" + QString::number(lane + 1);
    return std::ranges::count(scenario.lanes, numbered, &Lane::name) == 0
               ? numbered
               : "carril" + QString::number(lane + 1);
}

Spotlight Scene::light(const QList<qsizetype>& plants, const QList<qsizetype>& zombies) const {
    Spotlight spotlight = afterRound(0);
    for (const qsizetype index : plants)
        spotlight.places.append({lane, tiles[index], 0});
    for (const qsizetype index : zombies)
        spotlight.places.append({lane, static_cast<int>(index), 1});
    return spotlight;
}

Spotlight Scene::lightAll() const {
    QList<qsizetype> all(tiles.size());
    std::iota(all.begin(), all.end(), 0);
    return light(all);
}

Spotlight Scene::afterRound(qint64 round) const {
    return {isOwn ? std::any(garden) : std::any(), {}, round};
}

Scene ownScene(const Scenario& scenario, Terrain terrain, const Line& line, const QStringList& horde) {
    Scenario garden{.columns = std::max(3, static_cast<int>(line.size())),
                    .catalogue = scenario.catalogue,
                    .shop = scenario.shop};
    garden.lanes = {makeLane(terrain, garden.columns, line, horde)};
    Scene scene = laneScene(garden, 0);
    scene.isOwn = true;
    return scene;
}

Scene plantScene(const Scenario& scenario, const Plant& plant) {
    for (int lane = 0; lane < std::ssize(scenario.lanes); ++lane) {
        const std::vector<Tile>& tiles = scenario.lanes[lane].tiles;
        if (const auto found = std::ranges::find(tiles, Tile(plant)); found != tiles.end())
            return {scenario, lane, false, {static_cast<int>(found - tiles.begin())}};
    }
    return ownScene(scenario,
                    plant.carrier == Carrier::FlowerPot                    ? Terrain::Roof
                    : mediumOf(scenario.catalogue, plant) == Medium::Water ? Terrain::Water
                                                                           : Terrain::Land,
                    {plant});
}

Plant Arguments::plant(const Value& value) {
    if (isNamed(value))
        return orRefuse(
            parsePlant(scenario_.catalogue, scenario_.aliases.value(value.text, plainText(value))));
    if (language_ != Language::Haskell || value.kind != Value::Tuple || value.items.size() != 5)
        refuseValue(value, language_,
                    language_ == Language::Haskell
                        ? Message::tr("a plant's name, or (shots, toughness, sun, damage, period)")
                        : Message::tr("a plant"));
    const auto stat = [&](int index) { return numberIn(value.items[index], language_, 0, maxStat); };
    const PlantStats stats{Medium::Land, stat(0), stat(1), stat(2), stat(3), stat(4)};
    for (const QString& name : plantNames(scenario_.catalogue))
        if (const PlantStats known = scenario_.catalogue.plants.value(name);
            tupleOf(known) == value && known.medium == Medium::Land)
            return {name};
    scenario_.catalogue.plants[show(value, language_)] = stats;
    return {show(value, language_)};
}

QString Arguments::zombie(const Value& value) {
    if (isNamed(value))
        return orRefuse(
            parseZombie(scenario_.catalogue, scenario_.aliases.value(value.text, plainText(value))));
    if (language_ != Language::Haskell || value.kind != Value::Tuple || value.items.size() != 2)
        refuseValue(value, language_,
                    language_ == Language::Haskell ? Message::tr("a zombie's name, or (bites, defence)")
                                                   : Message::tr("a zombie"));
    const ZombieStats stats{Medium::Land, numberIn(value.items[0], language_, 0, maxStat),
                            numberIn(value.items[1], language_, 0, maxStat)};
    for (const QString& name : zombieNames(scenario_.catalogue))
        if (tupleOf(scenario_.catalogue.zombies.value(name)) == value)
            return name;
    scenario_.catalogue.zombies[show(value, language_)] = stats;
    return show(value, language_);
}

Terrain Arguments::terrain(const Value& value) const {
    const int index = findToken(terrainTokens(), value.text).value_or(terrainWords.indexOf(value.text));
    if (!value.isWord() || index < 0)
        refuseValue(value, language_, Message::tr("tierra, agua or techo"));
    return static_cast<Terrain>(index);
}

std::optional<int> Arguments::laneNamed(const Value& value) const {
    if (!value.isWord())
        return std::nullopt;
    QStringList known;
    for (int lane = 0; lane < std::ssize(scenario_.lanes); ++lane)
        known << laneName(scenario_, lane);
    if (!known.contains(value.text))
        refuseName(Message::tr("This garden has no line “%1”. Its lines: %2."), value.text, known);
    return known.indexOf(value.text);
}

Line Arguments::line(const Value& value) {
    if (const std::optional<int> lane = laneNamed(value))
        return scenario_.lanes[*lane].line();
    if (value.text == "linea" && value.items.size() == 2)
        return line(value.items.back());
    if (value.kind != Value::List)
        refuseValue(value, language_, Message::tr("a list of plants, or a line's name"));
    if (std::ssize(value.items) > maxColumns)
        throw Refusal{overLimit({}, Message::tr("plants"), maxColumns).message};
    Line plants;
    for (const Value& item : value.items)
        plants.push_back(plant(item));
    return plants;
}

QStringList Arguments::horde(const Value& value) {
    if (value.isWord()) {
        QStringList known;
        for (const HordePreset& preset : hordePresets())
            if (preset.name == value.text)
                return preset.horde;
        for (int lane = 0; lane < std::ssize(scenario_.lanes); ++lane) {
            if (value.text == "horda" + QString::number(lane + 1))
                return scenario_.lanes[lane].horde;
            known << "horda" + QString::number(lane + 1);
        }
        refuseName(Message::tr("This garden has no horde “%1”. Its hordes: %2."), value.text,
                   QStringList{"septimoRegimiento", "legion"} + known);
    }
    if (value.kind != Value::List)
        refuseValue(value, language_, Message::tr("a list of zombies, or a horde's name"));
    if (std::ssize(value.items) > maxHorde)
        throw Refusal{overLimit({}, Message::tr("zombies"), maxHorde).message};
    QStringList zombies;
    for (const Value& item : value.items)
        zombies << zombie(item);
    return zombies;
}

Scene Arguments::scene(const Value& lineValue, const std::optional<Value>& hordeValue) {
    const Line plants = line(lineValue);
    const QStringList zombies = hordeValue ? horde(*hordeValue) : QStringList();
    const std::optional<int> lane = laneNamed(lineValue);
    if (lane &&
        (!hordeValue || (zombies == scenario_.lanes[*lane].horde && !scenario_.reach && !scenario_.volley)))
        return laneScene(scenario_, *lane);
    const bool statesTerrain =
        lineValue.text == "linea" && !lineValue.items.empty() && !lineValue.items.front().hasVariables();
    return ownScene(scenario_,
                    lane            ? scenario_.lanes[*lane].terrain
                    : statesTerrain ? terrain(lineValue.items.front())
                                    : Terrain::Land,
                    plants, zombies);
}

QStringList argumentNames(const std::any& any) {
    const auto& scenario = std::any_cast<const Scenario&>(any);
    QStringList names;
    for (int lane = 0; lane < std::ssize(scenario.lanes); ++lane)
        names << laneName(scenario, lane) << "horda" + QString::number(lane + 1);
    return names + plantNames(scenario.catalogue) + zombieNames(scenario.catalogue) + terrainWords +
           QStringList{"septimoRegimiento", "legion", "maceta", "lilyPad"};
}

Value lineName(const Scenario& scenario, int lane) {
    const QString text = laneName(scenario, lane);
    return isIdentifier(text, Language::Prolog) ? name(text) : string(text);
}

Value hordeName(const Scenario& scenario, int lane) {
    for (const HordePreset& preset : hordePresets())
        if (preset.horde == scenario.lanes[lane].horde && isIdentifier(preset.name, Language::Haskell))
            return name(preset.name);
    return name("horda" + QString::number(lane + 1));
}

Value tupleOf(const PlantStats& stats) {
    return tuple({number(stats.shots), number(stats.toughness), number(stats.sun), number(stats.damage),
                  number(stats.period)});
}

Value tupleOf(const ZombieStats& stats) {
    return tuple({number(stats.bites), number(stats.defence)});
}

Value termOf(const Plant& plant) {
    const qsizetype open = plant.species.indexOf('(');
    const Value species =
        open < 0 ? name(plant.species)
                 : name(plant.species.left(open), {number(plant.species.mid(open + 1).chopped(1).toInt())});
    return plant.carrier == Carrier::None
               ? species
               : name(plant.carrier == Carrier::LilyPad ? "lilyPad" : "maceta", {species});
}

Value termOf(Terrain terrain) {
    return name(terrainWords[static_cast<int>(terrain)]);
}

Value termOf(Medium medium) {
    return name(QStringList{"tierra", "agua", "aire"}[static_cast<int>(medium)]);
}

Value termOf(const Line& line) {
    return listOf(line, [](const Plant& plant) { return termOf(plant); });
}

} // namespace playbench::lawn
