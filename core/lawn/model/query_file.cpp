#include "core/lawn/model/query_file.h"

#include "core/common/names.h"
#include "core/files/json/json_writer.h"

namespace playbench::lawn {
namespace {

/// Takes the signs of print and of other languages too.
template <class Enum>
Enum readSign(const JsonNode& node, const Tokens& tokens, Enum fallback) {
    static const QHash<QString, QString> plain{{"−", "-"},   {"×", "*"},  {"x", "*"},  {"≤", "<="},
                                               {"=<", "<="}, {"≥", ">="}, {"==", "="}, {"≠", "!="},
                                               {"/=", "!="}, {"<>", "!="}};
    const std::optional<int> index = findToken(tokens, plain.value(node.value().toString()));
    return index ? static_cast<Enum>(*index) : node.choice(tokens, fallback);
}

void readValueTest(JsonNode& node, Condition& condition) {
    const JsonNode value = node.required("value");
    const std::vector<JsonNode> parts =
        value.value().isArray() ? value.items(3, Message::tr("parts of a value")) : std::vector{value};
    if (parts.size() != 1 && parts.size() != 3)
        return value.fail("bad-value", Message::tr("A value is a stat, or two stats around +, - or *."));
    condition.stat = parts[0].choice(statTokens(), condition.stat);
    if (parts.size() == 3) {
        condition.operation = readSign(parts[1], operationTokens(), Operation::Add);
        condition.secondStat = parts[2].choice(statTokens(), condition.secondStat);
    }
    condition.test = readSign(node.required("is"), testTokens(), Test::Even);
    if (condition.test < Test::Even)
        condition.than = node.required("than").integer(-maxComparand, maxComparand, 0);
}

Condition readCondition(JsonNode node, const Catalogue& catalogue) {
    const std::array keys{node["value"], node["specialty"], node["suits"], node["canAttack"]};
    if (std::ranges::count(keys, true, &JsonNode::exists) != 1) {
        node.fail("bad-condition",
                  Message::tr("A condition has exactly one of: value, specialty, suits, canAttack."));
        return {};
    }
    Condition condition{
        static_cast<Condition::Type>(std::ranges::find(keys, true, &JsonNode::exists) - keys.begin())};
    condition.specialty = keys[Condition::HasSpecialty].choice(specialtyTokens(), condition.specialty);
    condition.terrain = keys[Condition::Suits].choice(terrainTokens(), condition.terrain);
    if (condition.type == Condition::Value)
        readValueTest(node, condition);
    if (condition.type == Condition::CanAttack) {
        const Result<QString> zombie = parseZombie(catalogue, keys[Condition::CanAttack].text());
        keys[Condition::CanAttack].report(zombie.problems());
        condition.zombie = zombie ? *zombie : QString();
    }
    condition.unknown = node.unknownFields();
    return condition;
}

QCborMap writeCondition(const Condition& condition) {
    const bool isValue = condition.type == Condition::Value;
    QCborValue value = jsonToken(statTokens(), condition.stat);
    if (condition.operation)
        value = QCborArray{value, jsonToken(operationTokens(), *condition.operation),
                           jsonToken(statTokens(), condition.secondStat)};
    return jsonRecord(
        {{"value", onlyIf(isValue, value)},
         {"is", onlyIf(isValue, jsonToken(testTokens(), condition.test))},
         {"than", onlyIf(isValue && condition.test < Test::Even, condition.than)},
         {"specialty", onlyIf(condition.type == Condition::HasSpecialty,
                              jsonToken(specialtyTokens(), condition.specialty))},
         {"suits", onlyIf(condition.type == Condition::Suits, jsonToken(terrainTokens(), condition.terrain))},
         {"canAttack", onlyIf(condition.type == Condition::CanAttack, condition.zombie)}},
        condition.unknown);
}

} // namespace

Query readQuery(JsonNode node, const Scenario& scenario) {
    const auto lanes = static_cast<int>(scenario.lanes.size());
    Query query{node["name"].text(QString::number(scenario.queries.size() + 1)),
                node["lane"].integer(1, lanes, 1) - 1};
    if (lanes == 0)
        node.fail("no-lane", Message::tr("A query needs a lane, and there are none."));
    for (const JsonNode& condition : node["conditions"].items(maxConditions, Message::tr("conditions")))
        query.conditions.push_back(readCondition(condition, scenario.catalogue));
    query.unknown = node.unknownFields();
    return query;
}

QCborMap writeQuery(const Query& query) {
    return jsonRecord({{"name", query.name},
                       {"lane", query.lane + 1},
                       {"conditions", jsonList(query.conditions, writeCondition)}},
                      query.unknown);
}

} // namespace playbench::lawn
