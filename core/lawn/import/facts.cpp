#include "core/lawn/import/facts.h"

#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/lawn/model/validation.h"

namespace playbench::lawn {
namespace {

struct Fact {
    QString head;
    QString first;
    QString second;
};

std::optional<Medium> mediumNamed(const QString& word) {
    const qsizetype index = QStringList{"tierra", "agua", "aire"}.indexOf(word);
    return index < 0 ? std::nullopt : std::optional(static_cast<Medium>(index));
}

bool isCost(const QString& head) {
    return head == "costo" || head == "cost" || head == "precio";
}

/// Several may share a line.
std::vector<Fact> factsOf(const Statement& statement) {
    std::vector<Fact> facts;
    const Phrase& body = statement.body;
    for (size_t at = 1; at < body.size() && statement.kind == Statement::Other && !statement.isBroken; ++at) {
        if (!body[at].isGroup(u"(") || body[at].items.size() != 2)
            continue;
        const Fact fact{foldName(body[at - 1].lexeme.text), textOf(body[at].items[0]),
                        textOf(body[at].items[1])};
        if (isCost(fact.head) ? parseInteger(fact.second).has_value()
                              : (fact.head == "planta" || fact.head == "zombie") && mediumNamed(fact.first))
            facts.push_back(fact);
    }
    return facts;
}

/// Returns the name of a plant or zombie that is new.
Result<QString> enter(const Fact& fact, Source& source) {
    Catalogue& catalogue = source.scenario.catalogue;
    const QString& name = isCost(fact.head) ? fact.first : fact.second;
    const Result<Plant> plant = source.plant(name, Suggest::No);
    const Result<QString> zombie = source.zombie(name, Suggest::No);
    const bool isNew = fact.head == "zombie" ? !zombie : !plant;
    if (isNew && (nameMistake(name) || !name.front().isLower() || name.contains('(')))
        return {QString(),
                {warning(
                    "other-facts", {},
                    Message::tr("“%1” is not a plain name, so its fact was left out.").with(excerpt(name)))}};
    if (isNew && std::max(catalogue.plants.size(), catalogue.zombies.size()) >= maxCatalogue)
        return overLimit({}, Message::tr("catalogue entries"), maxCatalogue);
    if (fact.head == "zombie") {
        catalogue.zombies[isNew ? name : *zombie].medium = *mediumNamed(fact.first);
    } else if (isNew || plant->carrier == Carrier::None) {
        const QString species = isNew ? name : plant->species;
        PlantStats stats = isNew ? PlantStats{.cost = 100} : statsOf(catalogue, *plant);
        if (!isCost(fact.head) && fact.first != "aire")
            stats.medium = *mediumNamed(fact.first);
        if (isNew || stats != statsOf(catalogue, *plant))
            catalogue.plants[species] = stats;
        if (const Result<QString> priced =
                isCost(fact.head) ? define(source.scenario, species, {{"cost", fact.second}}) : species;
            !priced)
            return priced;
    }
    return isNew ? name : QString();
}

} // namespace

bool isPlantFact(const Statement& statement) {
    const auto groups =
        std::ranges::count_if(statement.body, [](const Term& term) { return !term.items.empty(); });
    return groups > 0 && std::ssize(factsOf(statement)) == groups;
}

void readPlantFacts(const TextFile& file, const std::vector<Statement>& statements, Source& source) {
    QStringList newcomers;
    bool hasCostRule = false;
    for (auto statement = statements.begin();
         statement != statements.end() && !hasEnoughErrors(source.problems) &&
         source.problems.size() < 2'000 && !isCancelled(source.options.cancelled);
         ++statement) {
        const Message where = atLine(file.name, statement->line);
        for (const Fact& fact : factsOf(*statement))
            newcomers << valueAt(where, enter(fact, source), source.problems);
        if (statement->kind == Statement::Code && statement->body.size() > 1 &&
            statement->body[1].isGroup(u"(") && isCost(foldName(statement->body.front().lexeme.text)) &&
            !std::exchange(hasCostRule, true))
            source.problems.push_back(note("cost-rule", where,
                                           Message::tr("Rules are not run, so the costs that they work out "
                                                       "stay as they were. Catalogue can change them.")));
    }
    newcomers.removeAll(QString());
    if (!newcomers.isEmpty())
        source.problems.push_back(
            warning("new-plant", Message::verbatim(file.name),
                    Message::tr("New in the catalogue: %1. Facts say nothing of combat, so set their stats, "
                                "and what is on sale, under Catalogue.")
                        .with(newcomers.mid(0, 20))));
}

} // namespace playbench::lawn
