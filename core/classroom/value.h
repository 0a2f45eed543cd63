#pragma once

#include <QString>

#include <vector>

namespace playbench::classroom {

enum class Language { Haskell, Prolog, Python };

/// A literal or a name, in any of the sheets' languages.
struct Value {
    /// A Name with items is a compound, such as `maceta(cactus)`. A Dict has its keys and values in turn.
    enum Kind { Number, String, Name, Variable, List, Tuple, Dict };

    Kind kind = Number;
    qint64 number = 0;
    QString text;
    std::vector<Value> items;

    [[nodiscard]] bool hasVariables() const;
    [[nodiscard]] bool isWord() const { return (kind == Name || kind == String) && items.empty(); }
    bool operator==(const Value&) const = default;
};

using Values = std::vector<Value>;

Value number(qint64 value);
Value string(const QString& text);
Value name(const QString& text, Values arguments = {});
Value variable(const QString& text);
Value truth(bool holds);
Value list(Values items);
Value tuple(Values items);

template <class Items, class Convert>
Value listOf(const Items& items, Convert convert) {
    Value value = list({});
    for (const auto& item : items)
        value.items.push_back(convert(item));
    return value;
}

/// As the language's own prompt prints it. Text is always quoted so that it stays data.
QString show(const Value& value, Language language);
/// `f a b`, `f(a, b).` or `f(a, b)`.
QString showCall(const QString& function, const Values& arguments, Language language);
/// Whether the text can stand unquoted as a function's or a constant's name.
bool isIdentifier(const QString& text, Language language);

} // namespace playbench::classroom

namespace playbench {}
