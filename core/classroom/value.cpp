#include "core/classroom/value.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace playbench::classroom {
namespace {

QString quoted(const QString& text, QChar quote, Language language) {
    QString result = quote;
    for (const QChar character : text) {
        const QString code = QString::number(character.unicode(), 16).rightJustified(4, '0');
        if (character == quote || character == '\\')
            result += QString('\\') + character;
        else if (character.isPrint() || character.isSurrogate())
            result += character;
        else
            result += language == Language::Haskell ? "\\x" + code + "\\&" : "\\u" + code;
    }
    return result + quote;
}

QString showItems(const Values& items, Language language, bool arePairs = false) {
    QString text;
    for (size_t index = 0; index < items.size(); ++index) {
        if (index > 0)
            text += arePairs && index % 2 == 1 ? ": " : language == Language::Haskell ? "," : ", ";
        text += show(items[index], language);
    }
    return text;
}

} // namespace

bool Value::hasVariables() const {
    return kind == Variable || std::ranges::any_of(items, &Value::hasVariables);
}

Value number(qint64 value) {
    return {Value::Number, value};
}

Value string(const QString& text) {
    return {Value::String, 0, text};
}

Value name(const QString& text, Values arguments) {
    return {Value::Name, 0, text, std::move(arguments)};
}

Value variable(const QString& text) {
    return {Value::Variable, 0, text};
}

Value truth(bool holds) {
    return name(holds ? "True" : "False");
}

Value list(Values items) {
    return {Value::List, 0, {}, std::move(items)};
}

Value tuple(Values items) {
    return {Value::Tuple, 0, {}, std::move(items)};
}

QString show(const Value& value, Language language) {
    const QString items = showItems(value.items, language, value.kind == Value::Dict);
    switch (value.kind) {
    case Value::Number: return QString::number(value.number);
    case Value::String: return quoted(value.text, language == Language::Python ? '\'' : '"', language);
    case Value::Variable: return value.text;
    case Value::List: return '[' + items + ']';
    case Value::Tuple: return '(' + items + ')';
    case Value::Dict: return '{' + items + '}';
    case Value::Name: break;
    }
    const bool needsQuotes = language == Language::Prolog && !isIdentifier(value.text, language);
    return (needsQuotes ? quoted(value.text, '\'', language) : value.text) +
           (items.isEmpty() ? "" : '(' + items + ')');
}

QString showCall(const QString& function, const Values& arguments, Language language) {
    if (language != Language::Haskell)
        return function + '(' + showItems(arguments, language) + (language == Language::Prolog ? ")." : ")");
    QString text = function;
    for (const Value& argument : arguments)
        text += ' ' + show(argument, language);
    return text;
}

bool isIdentifier(const QString& text, Language language) {
    static const QRegularExpression lowerCase(R"(\A\p{Ll}[\p{L}0-9_]*\z)");
    static const QRegularExpression anyCase(R"(\A[\p{L}_][\p{L}0-9_]*\z)");
    return text.contains(language == Language::Python ? anyCase : lowerCase);
}

} // namespace playbench::classroom
