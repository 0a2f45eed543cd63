#include "core/classroom/relation.h"

namespace playbench::classroom {
namespace {

constexpr Language prolog = Language::Prolog;

/// In the order in which the variables appear.
using Bindings = std::vector<std::pair<QString, Value>>;

bool unify(const Value& pattern, const Value& value, Bindings& bindings) {
    if (pattern.kind == Value::Variable) {
        const auto bound = std::ranges::find(bindings, pattern.text, &Bindings::value_type::first);
        if (bound != bindings.end())
            return bound->second == value;
        if (pattern.text != "_" && value.kind != Value::Variable)
            bindings.emplace_back(pattern.text, value);
        return true;
    }
    return pattern.kind == value.kind && pattern.number == value.number && pattern.text == value.text &&
           std::ranges::equal(pattern.items, value.items,
                              [&bindings](const Value& a, const Value& b) { return unify(a, b, bindings); });
}

Bindings bindingsOf(const Values& pattern, const Fact& fact) {
    Bindings bindings;
    unify(list(pattern), list(fact.arguments), bindings);
    return bindings;
}

QString solutionText(const Values& pattern, const Fact& fact, const QString& separator) {
    QStringList parts;
    for (const auto& [variable, value] : bindingsOf(pattern, fact))
        parts << variable + " = " + show(value, prolog);
    return parts.isEmpty() ? "true" : parts.join(separator);
}

Lazy<Fact> solutionsOf(const Relation& relation) {
    std::vector<Fact> found;
    std::ranges::copy_if(relation.facts, std::back_inserter(found), [&](const Fact& fact) {
        return fact.holds && matches(relation.pattern, fact.arguments);
    });
    const Lazy<Fact> first(std::move(found));
    return {first.size + relation.more.size, [first, more = relation.more](qint64 index) {
                return index < first.size ? first.at(index) : more.at(index - first.size);
            }};
}

} // namespace

bool matches(const Values& pattern, const Values& arguments) {
    Bindings bindings;
    return unify(list(pattern), list(arguments), bindings);
}

Answer answerOf(const Relation& relation) {
    const Lazy<Fact> solutions = solutionsOf(relation);
    const Values& pattern = relation.pattern;
    Answer answer{std::vector<QString>{"false."}};
    if (solutions.size > 0) {
        const qint64 count = bindingsOf(pattern, solutions.at(0)).empty() ? 1 : solutions.size;
        answer.lines = {count, [=](qint64 index) {
                            return solutionText(pattern, solutions.at(index), ",\n") +
                                   (index + 1 < count ? " ;" : ".");
                        }};
    }
    if (relation.facts.size() == 1 && relation.more.size == 0) {
        const Steps steps = relation.facts.front().explain();
        answer.steps = steps;
        answer.question = answer.result = steps.front().spotlight;
    } else if (solutions.size == 0) {
        answer.steps = Steps{{Message::tr("Nothing in this scenario fits the call.")}};
    } else {
        answer.steps = {
            solutions.size, [=](qint64 index) -> Step {
                const Fact fact = solutions.at(index);
                const Steps steps = fact.explain();
                return {Message::tr("%1. %2").with(solutionText(pattern, fact, ", "), steps.back().text),
                        steps.front().spotlight};
            }};
    }
    return answer;
}

std::optional<Case> caseOf(const QString& predicate, const Relation& relation) {
    // The test file sorts a list of plants into Prolog's own order.
    const auto valuesOf = [&](const Fact& fact) {
        return listOf(bindingsOf(relation.pattern, fact), [](const auto& binding) { return binding.second; });
    };
    Values expected;
    Values open;
    const Lazy<Fact> solutions = solutionsOf(relation);
    for (qint64 index = 0; index < solutions.size; ++index)
        expected.push_back(valuesOf(solutions.at(index)));
    for (const Fact& fact : relation.facts)
        if (fact.isOpen && matches(relation.pattern, fact.arguments))
            open.push_back(valuesOf(fact));
    const bool isGround = !list(relation.pattern).hasVariables();
    if (isGround && !open.empty())
        return std::nullopt;
    const QString call = showCall(predicate, relation.pattern, prolog);
    return Case{call, showCall("case", {name(predicate), string(call), list(expected), list(open)}, prolog),
                call.size() + 20 * std::max<qint64>(0, solutions.size - 1)};
}

} // namespace playbench::classroom
