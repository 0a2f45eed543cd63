#include "core/lawn/import/stats.h"

#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/lawn/model/validation.h"

#include <QRegularExpression>

namespace playbench::lawn {
namespace {

using Keywords = std::vector<std::pair<QString, QRegularExpression>>;

/// In order of precedence, since "damage per shot" is a damage.
const Keywords& plantKeywords() {
    static const Keywords keywords{
        {"period", QRegularExpression("period|tiempo|segundo|second|frecuen|interval")},
        {"damage", QRegularExpression("damage|danio|dano|dmg")},
        {"toughness", QRegularExpression("tough|resist|dureza|vida|health|aguant|mord")},
        {"cost", QRegularExpression("cost|precio|price")},
        {"sun", QRegularExpression("sun|sol")},
        {"shots", QRegularExpression("shot|dispar")}};
    return keywords;
}

const Keywords& zombieKeywords() {
    static const Keywords keywords{{"bites", QRegularExpression("bite|mord")},
                                   {"defence", QRegularExpression("defen|resist|vida|health")}};
    return keywords;
}

/// Nothing when the figures are not of this kind. Unnamed ones come in the sheet's order, which is that of
/// `fields`.
template <class Stats, class Fields>
std::optional<Stats> withFigures(Stats stats, const Figures& figures, const Fields& fields,
                                 const Keywords& keywords, size_t inOrder, Problems& problems) {
    Problems mistakes;
    QSet<QString> seen;
    for (size_t index = 0; index < figures.size(); ++index) {
        const auto& [label, text] = figures[index];
        const auto keyword = std::ranges::find_if(
            keywords, [key = foldName(label)](const auto& each) { return key.contains(each.second); });
        if (label.isEmpty() ? figures.size() != inOrder
                            : keyword == keywords.end() || seen.contains(keyword->first))
            return std::nullopt;
        const auto& field =
            label.isEmpty() ? fields[index] : *std::ranges::find_if(fields, [&](const auto& each) {
                return keyword->first == each.name;
            });
        seen << field.name;
        const qint64 number = parseInteger(text).value_or(-1);
        if (number < field.least || number > maxStat)
            mistakes.push_back(error(
                "out-of-range", {},
                Message::tr("%1: %2").with(QString(field.name), notInRange(text, field.least, maxStat))));
        stats.*field.member = static_cast<int>(std::clamp<qint64>(number, field.least, maxStat));
    }
    append(problems, mistakes);
    return stats;
}

bool isNumber(const Term& term) {
    return term.lexeme.kind == Lexeme::Number;
}

/// `labels` are for the fields that have none of their own.
Figures figuresIn(const std::vector<Phrase>& fields, const QStringList& labels) {
    Figures figures;
    for (qsizetype index = 0; index < std::ssize(fields); ++index) {
        const Phrase& field = fields[index];
        const bool isNamed = field.size() == 3 && (field[1].lexeme.is(u"=") || field[1].lexeme.is(u":"));
        if (field.size() != 1 && !isNamed)
            return {};
        if (isNumber(field.back()))
            figures.emplace_back(isNamed ? field.front().lexeme.text.toString() : labels.value(index),
                                 field.back().lexeme.text.toString());
        else if (field.back().lexeme.kind != Lexeme::String) // A string is its name.
            return {};
    }
    return figures;
}

} // namespace

Constructors constructorsOf(const std::vector<Statement>& statements) {
    Constructors constructors;
    for (const Statement& statement : statements) {
        const Phrase& body = statement.body;
        for (size_t at = 1; at < body.size() && body.front().lexeme.text == u"data"; ++at)
            for (const Phrase& field : body[at].items)
                if (body[at].isGroup(u"{") && !field.empty())
                    constructors[body[at - 1].lexeme.text.toString()] << field.front().lexeme.text.toString();
    }
    return constructors;
}

Figures figuresOf(const Phrase& phrase, const Constructors& constructors) {
    const bool hasConstructor = phrase.size() > 1 && phrase.front().lexeme.kind == Lexeme::Word &&
                                phrase.front().lexeme.text.front().isUpper();
    std::vector<Phrase> fields;
    if (phrase.size() == 1U + hasConstructor && (phrase.back().isGroup(u"(") || phrase.back().isGroup(u"{")))
        fields = phrase.back().items;
    else if (hasConstructor)
        std::transform(phrase.begin() + 1, phrase.end(), std::back_inserter(fields),
                       [](const Term& term) { return Phrase{term}; });
    const Figures figures = figuresIn(
        fields, hasConstructor ? constructors.value(phrase.front().lexeme.text.toString()) : QStringList());
    return figures.size() > 1 ? figures : Figures();
}

Figures updatesOf(const Phrase& phrase) {
    const bool isUpdate = phrase.size() == 2 && phrase[0].lexeme.kind == Lexeme::Word &&
                          phrase[0].lexeme.text.front().isLower() && phrase[1].isGroup(u"{");
    return isUpdate ? figuresIn(phrase[1].items, {}) : Figures();
}

Result<QString> define(Scenario& scenario, const QString& name, const Figures& figures) {
    Catalogue& catalogue = scenario.catalogue;
    const Result<Plant> knownPlant = parsePlant(catalogue, name, Suggest::No);
    const Result<QString> knownZombie = parseZombie(catalogue, name, Suggest::No);
    Problems problems;
    if (const std::optional<Message> mistake = nameMistake(name); mistake && !knownPlant)
        return error("bad-name", {}, *mistake);
    if (catalogue.plants.size() == maxCatalogue || catalogue.zombies.size() == maxCatalogue)
        return overLimit({}, Message::tr("catalogue entries"), maxCatalogue);
    const QString species = knownPlant ? knownPlant->species : name;
    PlantStats newcomer;
    newcomer.cost = 100;
    if (const auto stats = knownZombie ? std::nullopt
                                       : withFigures(findSpecies(catalogue, species).value_or(newcomer),
                                                     figures, plantFields, plantKeywords(), 5, problems)) {
        catalogue.plants[species] = *stats;
        // A price that the file does not give is not one to shop by.
        if (!knownPlant)
            problems.push_back(
                note("new-plant", {},
                     Message::tr("%1 enters the catalogue as a land plant that costs %2, and is not on sale.")
                         .with(species, stats->cost)));
        return {species, problems};
    }
    const QString zombie = knownZombie ? *knownZombie : name;
    if (const auto stats = knownPlant ? std::nullopt
                                      : withFigures(catalogue.zombies.value(zombie), figures, zombieFields,
                                                    zombieKeywords(), 2, problems)) {
        catalogue.zombies[zombie] = *stats;
        return {zombie, problems};
    }
    // Going on with the built-in stats would give a confident wrong answer.
    return {QString(),
            {(knownPlant || knownZombie ? error : warning)(
                "bad-stats", {},
                Message::tr("The stats of %1 were not understood. A plant is (shots, toughness, sun, damage, "
                            "period), and a zombie (bites, defence).")
                    .with(name))}};
}

} // namespace playbench::lawn
