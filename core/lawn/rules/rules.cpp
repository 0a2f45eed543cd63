#include "core/lawn/rules/rules.h"

#include <algorithm>

namespace playbench::lawn {

Specialty specialtyOf(const PlantStats& stats) {
    if (stats.sun > 0)
        return Specialty::Provider;
    return stats.shots * stats.damage >= stats.toughness ? Specialty::Attack : Specialty::Defence;
}

bool needsDefence(const Catalogue& catalogue, const Line& line) {
    return std::ranges::all_of(line, [&](const Plant& plant) {
        return specialtyOf(statsOf(catalogue, plant)) == Specialty::Provider;
    });
}

qint64 powerOf(const PlantStats& stats) {
    return stats.period == 0 ? 0 : stats.shots * stats.damage / stats.period;
}

qint64 totalPower(const Catalogue& catalogue, const Line& line) {
    qint64 total = 0;
    for (const Plant& plant : line)
        total += powerOf(statsOf(catalogue, plant));
    return total;
}

bool isMixed(const Catalogue& catalogue, const Line& line) {
    const auto specialty = [&](const Plant& plant) { return specialtyOf(statsOf(catalogue, plant)); };
    return line.size() >= 2 && std::ranges::adjacent_find(line, {}, specialty) == line.end();
}

bool suits(const Catalogue& catalogue, const Plant& plant, Terrain terrain) {
    return misplacement(catalogue, plant, terrain).isEmpty();
}

bool isWellBuilt(const Catalogue& catalogue, const Lane& lane) {
    return std::ranges::all_of(lane.line(),
                               [&](const Plant& plant) { return suits(catalogue, plant, lane.terrain); });
}

bool isIncreasing(const Catalogue& catalogue, const Line& line) {
    const auto cost = [&](const Plant& plant) { return statsOf(catalogue, plant).cost; };
    return std::ranges::adjacent_find(line, std::greater_equal(), cost) == line.end();
}

qint64 costOf(const Catalogue& catalogue, const Line& line) {
    qint64 total = 0;
    for (const Plant& plant : line)
        total += statsOf(catalogue, plant).cost;
    return total;
}

bool canAttack(const Catalogue& catalogue, const Plant& plant, Medium zombie) {
    return zombie == Medium::Air ? statsOf(catalogue, plant).hitsAir : mediumOf(catalogue, plant) == zombie;
}

bool countersHorde(const Catalogue& catalogue, const Lane& lane) {
    return std::ranges::equal(lane.line(), lane.horde, [&](const Plant& plant, const QString& zombie) {
        return canAttack(catalogue, plant, catalogue.zombies[zombie].medium);
    });
}

Medium mediumOf(const Catalogue& catalogue, const Plant& plant) {
    if (plant.carrier == Carrier::None)
        return statsOf(catalogue, plant).medium;
    return plant.carrier == Carrier::LilyPad ? Medium::Water : Medium::Land;
}

Plant plantFor(const Catalogue& catalogue, const QString& species, Terrain terrain) {
    if (terrain == Terrain::Land || statsOf(catalogue, {species}).medium != Medium::Land)
        return {species};
    return {species, terrain == Terrain::Water ? Carrier::LilyPad : Carrier::FlowerPot};
}

Line plantsFor(const Catalogue& catalogue, const QStringList& species, Terrain terrain) {
    Line plants;
    for (const QString& name : species)
        if (const Plant plant = plantFor(catalogue, name, terrain); suits(catalogue, plant, terrain))
            plants.push_back(plant);
    std::ranges::stable_sort(plants, {}, &Plant::carrier);
    return plants;
}

Message misplacement(const Catalogue& catalogue, const Plant& plant, Terrain terrain) {
    if (statsOf(catalogue, plant).medium == Medium::Water) {
        if (plant.carrier != Carrier::None)
            return Message::tr("%1 is a water plant, and a lily pad or flower pot carries only land plants.")
                .with(plant.species);
        return terrain == Terrain::Water ? Message()
                                         : Message::tr("%1 grows only in water.").with(plant.species);
    }
    if (plant == plantFor(catalogue, plant.species, terrain))
        return {};
    if (terrain == Terrain::Water)
        return Message::tr("%1 needs a lily pad on water.").with(plant.species);
    if (terrain == Terrain::Roof)
        return Message::tr("%1 needs a flower pot on a roof.").with(plant.species);
    return Message::tr("%1 goes straight into the ground on land, with no lily pad or flower pot.")
        .with(plant.species);
}

Message explainPower(const PlantStats& stats) {
    if (stats.period == 0)
        return Message::tr("Power 0, because its period is 0.");
    return Message::tr("Power %1 = shots %2 × damage %3 div period %4.")
        .with(powerOf(stats), stats.shots, stats.damage, stats.period);
}

Message explainSpecialty(const PlantStats& stats) {
    const Specialty specialty = specialtyOf(stats);
    if (specialty == Specialty::Provider)
        return Message::tr("Provider: it gives %n sun.", nullptr, stats.sun);
    return (specialty == Specialty::Attack
                ? Message::tr("Attack: shots %1 × damage %2 = %3, at least its toughness of %4.")
                : Message::tr("Defence: shots %1 × damage %2 = %3, below its toughness of %4."))
        .with(stats.shots, stats.damage, stats.shots * stats.damage, stats.toughness);
}

QStringList namesOf(const Line& line) {
    QStringList names;
    for (const Plant& plant : line)
        names << plant.name();
    return names;
}

} // namespace playbench::lawn
