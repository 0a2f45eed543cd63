#include "core/common/cell.h"

#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace playbench {
namespace {

QString chooseEnglishPlurals(QString text, int count) {
    static const QRegularExpression choice(R"(\(([^()|]*)\|([^()|]*)\))");
    return text.replace("(s)", count == 1 ? "" : "s").replace(choice, count == 1 ? "\\1" : "\\2");
}

QString joined(const CellList& items, const QString& separator, QString (*toText)(const Cell&)) {
    QStringList texts;
    for (const Cell& item : items)
        texts << toText(item);
    return texts.join(separator);
}

/// Inside a sentence, lists read better with commas.
QString englishArgument(const Cell& cell) {
    const auto* items = cell.as<CellList>();
    return items ? joined(*items, ", ", englishArgument) : fixedText(cell);
}

/// Four digits stay together, since they are often a year.
QString groupedDigits(QString digits) {
    const qsizetype sign = digits.startsWith('-') ? 1 : 0;
    if (digits.size() - sign > 4)
        for (qsizetype at = digits.size() - 3; at > sign; at -= 3)
            digits.insert(at, QLocale().groupSeparator());
    return digits;
}

/// Only a certainty reads 0% or 100%.
QString percentage(double chance) {
    const bool isCertain = chance <= 0 || chance >= 1;
    const double shown = isCertain ? chance * 100 : std::clamp(chance * 100, 0.1, 99.9);
    const QString bound = isCertain ? "" : chance < 0.0005 ? "<" : chance > 0.9995 ? ">" : "";
    return bound + QLocale().toString(shown, 'f', isCertain ? 0 : 1) + '%';
}

double approximateValue(const Cell& number) {
    if (const auto* fraction = number.as<Fraction>())
        return boost::rational_cast<double>(*fraction);
    if (const auto* whole = number.as<qint64>())
        return static_cast<double>(*whole);
    return fixedText(number).toDouble();
}

} // namespace

Message Message::tr(const char* source, const char* disambiguation, int count) {
    Message message;
    message.source_ = source;
    message.disambiguation_ = disambiguation;
    message.count_ = count;
    return message;
}

Message Message::verbatim(const QString& text) {
    Message message;
    message.source_ = "%1";
    return message.with(text);
}

QString Message::english() const {
    return isEmpty() ? QString() : fill(QString(source_).replace("%n", QString::number(count_)), false);
}

QString Message::translated() const {
    if (isEmpty())
        return {};
    return fill(QCoreApplication::translate("playbench::Message", source_, disambiguation_, count_), true);
}

QString Message::fill(QString pattern, bool translate) const {
    if (count_ >= 0)
        pattern = chooseEnglishPlurals(pattern, count_);
    // One pass, so that a "%2" inside somebody's name is left alone.
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number < 1 || number > std::ssize(arguments_)) {
            text += pattern[at];
            continue;
        }
        const Cell& argument = arguments_[number - 1];
        text += translate ? displayText(argument) : englishArgument(argument);
        ++at;
    }
    return text;
}

// These live here because the variant's own copies are slow to compile in every file.
Cell::Cell(Fraction fraction) : value(fraction) {}
Cell::Cell(Decimal decimal) : value(decimal) {}
Cell::Cell(Chance chance) : value(chance) {}
Cell::Cell(BigNumber number) : value(std::move(number)) {}
Cell::Cell(QString text) : value(std::move(text)) {}
Cell::Cell(Token token) : value(std::move(token)) {}
Cell::Cell(Message message) : value(std::move(message)) {}
Cell::Cell(CellList items) : value(std::move(items)) {}
Cell::Cell(const QStringList& items) : value(CellList(items.begin(), items.end())) {}
Cell::Cell(const Cell& other) = default;
Cell::Cell(Cell&& other) noexcept = default;
Cell& Cell::operator=(const Cell& other) = default;
Cell& Cell::operator=(Cell&& other) noexcept = default;
Cell::~Cell() = default;

Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

void Message::add(Cell argument) {
    arguments_.push_back(std::move(argument));
}

bool Cell::isNumber() const {
    return as<qint64>() || as<Fraction>() || as<Decimal>() || as<Chance>() || as<BigNumber>();
}

QString fixedText(const Cell& cell) {
    if (const auto* text = cell.as<QString>())
        return *text;
    if (const auto* whole = cell.as<qint64>())
        return QString::number(*whole);
    if (const auto* flag = cell.as<bool>())
        return *flag ? "true" : "false";
    if (const auto* token = cell.as<Token>())
        return token->id;
    if (const auto* fraction = cell.as<Fraction>())
        return formatFraction(*fraction);
    if (const auto* decimal = cell.as<Decimal>())
        return QString::number(decimal->value, 'f', decimal->places);
    if (const auto* chance = cell.as<Chance>())
        return QString::number(chance->value, 'f', 6);
    if (const auto* big = cell.as<BigNumber>())
        return big->digits;
    if (const auto* message = cell.as<Message>())
        return message->english();
    if (const auto* items = cell.as<CellList>())
        return joined(*items, "; ", fixedText);
    return {};
}

QString shortened(const QString& text) {
    constexpr qsizetype longestShown = 2'000;
    if (text.size() <= longestShown)
        return text;
    const bool splitsAPair = text[longestShown].isLowSurrogate();
    return text.left(splitsAPair ? longestShown - 1 : longestShown) + "…";
}

QString displayText(const Cell& cell) {
    if (const auto* text = cell.as<QString>())
        return shortened(*text);
    if (const auto* flag = cell.as<bool>())
        return (*flag ? Message::tr("Yes") : Message::tr("No")).translated();
    if (const auto* token = cell.as<Token>())
        return token->label.translated();
    if (const auto* message = cell.as<Message>())
        return message->translated();
    if (const auto* items = cell.as<CellList>())
        return joined(*items, ", ", [](const Cell& item) { return item.isNone() ? "–" : displayText(item); });
    if (const auto* chance = cell.as<Chance>())
        return percentage(chance->value);
    if (cell.as<qint64>() || cell.as<BigNumber>())
        return groupedDigits(fixedText(cell));
    if (cell.isNumber())
        return fixedText(cell).replace('.', QLocale().decimalPoint());
    return fixedText(cell);
}

bool SortKey::operator<(const SortKey& other) const {
    return std::tie(isNone, isText, number, text) <
           std::tie(other.isNone, other.isText, other.number, other.text);
}

SortKey sortKey(const Cell& cell) {
    if (cell.isNumber())
        return {false, false, approximateValue(cell)};
    // Car numbers and finishing positions are text, but 2 still comes before 10.
    const QString text = displayText(cell);
    const qsizetype digits =
        std::ranges::find_if_not(text, [](QChar c) { return c.isDigit(); }) - text.begin();
    return {text.isEmpty(), digits == 0, text.left(digits).toDouble(), foldName(text)};
}

} // namespace playbench
