#include "core/lawn/exercise/notation.h"

#include "core/lawn/exercise/arguments.h"
#include "core/lawn/rules.h"

#include <QRegularExpression>

namespace playbench::lawn::detail {
namespace {

/// Writes names, and collects the definitions of those whose values are not the sheets'.
class Glossary {
public:
    Glossary(const Catalogue& catalogue, Language language) : catalogue_(catalogue), language_(language) {}

    [[nodiscard]] const QString& definitions() const { return definitions_; }

    Value plant(Plant plant) {
        const PlantStats stats = statsOf(catalogue_, {plant.species});
        if (!isOwn(builtInCatalogue().plants, catalogue_.plants, plant.species))
            return termOf(plant);
        const Value term = termOf(Plant{plant.species});
        plant.species =
            define("plant", plant.species, tupleOf(stats),
                   fact("planta", {termOf(stats.medium), term}) + fact("costo", {term, number(stats.cost)}));
        return termOf(plant);
    }

    Value zombie(const QString& kind) {
        if (!isOwn(builtInCatalogue().zombies, catalogue_.zombies, kind))
            return name(kind);
        const ZombieStats stats = catalogue_.zombies[kind];
        return name(
            define("zombie", kind, tupleOf(stats), fact("zombie", {termOf(stats.medium), name(kind)})));
    }

    static QString fact(const QString& head, const Values& arguments) {
        return showCall(head, arguments, Language::Prolog) + '\n';
    }

private:
    template <class Entries>
    static bool isOwn(const Entries& sheets, const Entries& ours, const QString& entry) {
        return ours.contains(entry) && (!sheets.contains(entry) || sheets[entry] != ours[entry]);
    }

    /// Prolog can quote any name, but Haskell needs an identifier.
    QString define(const QString& sort, const QString& entry, const Value& tuple, const QString& facts) {
        QString& known = names_[sort + entry];
        if (!known.isEmpty())
            return known;
        if (language_ == Language::Prolog) {
            definitions_ += facts;
            return known = entry;
        }
        static const QRegularExpression other(R"([^\p{L}0-9_])");
        QString identifier = QString(entry).remove(other);
        if (!isIdentifier(identifier, language_))
            identifier.prepend(sort);
        while (std::ranges::count(names_, identifier) > 0)
            identifier += '_';
        definitions_ += identifier + " = " + show(tuple, language_) + '\n';
        return known = identifier;
    }

    const Catalogue& catalogue_;
    Language language_;
    QMap<QString, QString> names_;
    QString definitions_;
};

} // namespace

QString inNotation(const Scenario& scenario, Language language) {
    Glossary glossary(scenario.catalogue, language);
    QString text;
    for (int index = 0; index < std::ssize(scenario.lanes); ++index) {
        const Lane& lane = scenario.lanes[index];
        const Value line = listOf(lane.line(), [&](const Plant& plant) { return glossary.plant(plant); });
        const Value horde = listOf(lane.horde, [&](const QString& kind) { return glossary.zombie(kind); });
        if (language == Language::Prolog) {
            text += Glossary::fact("linea", {termOf(lane.terrain), line}) + Glossary::fact("horda", {horde});
            continue;
        }
        const QString number = QString::number(index + 1);
        text += (isIdentifier(lane.name, language) ? lane.name : "linea" + number) + " = " +
                show(line, language) + "\nhorda" + number + " = " + show(horde, language) + '\n';
    }
    return glossary.definitions() + text;
}

} // namespace playbench::lawn::detail
