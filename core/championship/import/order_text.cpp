#include "core/championship/import/order_text.h"

#include "core/championship/import/driver_finder.h"
#include "core/common/names.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

/// Puts what people write into the grammar's own words: "🥇 @Ann +1 lap" becomes "1. Ann (+1 lap)".
QString inPlainWords(QString text) {
    static const std::vector<std::pair<QString, QString>> changes{
        {R"([^\S\n\t])", " "},
        {R"((?:🥇|:first_place:)(?! *P?\d))", "1. "},
        {R"((?:🥈|:second_place:)(?! *P?\d))", "2. "},
        {R"((?:🥉|:third_place:)(?! *P?\d))", "3. "},
        {"🔟", "10. "},
        {R"(\x{20E3}(?!\d))", ". "},
        {R"(:[a-z_]{3,}:|[\p{So}\p{Sk}\p{Cf}\x{FE0F}\x{20E3}@*`•\[\]"](?<!°)|__|~~|(?m:^ *[->] ))", ""},
        {R"( [-–—|] )", "\t"},
        {R"(\b(?:fastest lap|vuelta r[aá]pida)\b)", "FL"},
        {R"(\bpole position\b)", "pole"},
        {R"(\b(?:did(?: not|n['’]t) start|no[ -]shows?|no (?:sali|larg)[oó])\b)", "DNS"},
        {R"(\b(?:did(?: not|n['’]t) finish|DNFs|retirements|crashed(?: out)?|disconnected)\b)", "DNF"},
        {R"(\b(?:abandon(?:os|ó)|no termin[oó])\b)", "DNF"},
        {R"(\bdescalificad[oa]s?\b)", "DSQ"},
        {R"(\b(?:not classified|no clasificad[oa]s?)\b)", "NC"},
        {R"((\+ ?\d+|\d:\d+),(?=\d))", "\\1."},
        {R"re(\(?(\+ ?\d[\d:.]*(?: ?(?:s|sec\w*|seg\w*|l|laps?|vueltas?)\b)?(?: pen\w*)?)\)?)re", " (\\1) "},
        {R"re(\(?\b(\d+ ?(?:pts?|points|puntos))\b\)?)re", " (\\1) "}};
    for (const auto& [pattern, replacement] : changes)
        text.replace(QRegularExpression("(*UCP)(?i)" + pattern), replacement);
    return text;
}

bool isPlace(const QString& word) {
    Entry entry;
    return parsePosition(word, entry) && entry.position > 0;
}

/// Empty unless the word is one. A letter or two is more likely an initial, and Des is a name.
QString statusIn(const QString& word) {
    const bool mayBeName = word == "Des" || (word.size() <= 2 && word != "NC" && word != "DQ");
    Entry entry;
    return !mayBeName && parsePosition(word, entry) ? entry.status : QString();
}

/// Takes the word as a mark, if it is one.
bool readMark(const QString& word, Entry& entry) {
    if (word.compare("FL", Qt::CaseInsensitive) == 0)
        entry.fastestLap = true;
    else if (word.compare("pole", Qt::CaseInsensitive) == 0)
        entry.pole = true;
    else if (const QString status = statusIn(word); !status.isEmpty())
        entry.status = status;
    else if (const std::optional<RaceTime> time = parseRaceTime(word);
             time && (time->laps > 0 || (word.contains('.') && (time->isGap || word.contains(':')))))
        entry.time = formatRaceTime(*time);
    else
        return false;
    return true;
}

/// The one grammar: a place, a car's number and a name, of which one is enough, with marks anywhere. Later
/// cells and brackets may hold marks too, and what else they hold is not read. "3. #14 Alonso FL (Aston)",
/// "DNF 44".
OrderItem readItem(int line, const QStringList& cells) {
    static const QRegularExpression brackets(R"((?:\A|\s)\(|\)(?=\s*\z|\s))");
    static const QRegularExpression gap(
        R"(\s+|:(?=\s|$)|(?<=\pL):|(?<=\d)[.:)](?=\D|$)|(?<=^\d|^\d\d)\.0+\b)");
    OrderItem item{line};
    QStringList words;
    for (const QString& cell : cells) {
        for (const QString& part :
             cell.contains(" (") || cell.startsWith('(') ? cell.split(brackets) : QStringList{cell}) {
            QStringList rest =
                readMark(part.trimmed(), item.entry) ? QStringList() : part.split(gap, Qt::SkipEmptyParts);
            rest.removeIf([&item](const QString& word) { return readMark(word, item.entry); });
            if (words.isEmpty() || isCarNumber(words.last()) || isPlace(words.last()))
                words += rest;
            else if (!rest.isEmpty())
                item.unread << rest.join(' ');
        }
    }
    if (Entry place; words.size() > 1 && parsePosition(words.first(), place) && place.position > 0) {
        item.entry.position = item.entry.status.isEmpty() ? place.position : 0;
        words.removeFirst();
    }
    if (words.size() > 1 && isCarNumber(words.first()))
        item.entry.number = words.takeFirst().remove('#');
    item.who = words.join(' ');
    const QString whole = cells.join(',').trimmed();
    item.isMarkOnly = whole.startsWith("FL:") || whole.startsWith("pole:", Qt::CaseInsensitive);
    if (whole.endsWith(':') || whole.endsWith('!') || whole.contains(": ") || whole.count(' ') >= 6)
        item.sentence = whole;
    return item;
}

/// Splits "1. Ann 2. Bob" and "P1 Ann, P2 Bob", but not a title such as "Round 2: Imola", or what is in
/// brackets.
QStringList finishersIn(const QString& line, bool isOnlyLine) {
    static const QRegularExpression firstPlace(R"(\A *P?\d)");
    static const QRegularExpression nextPlace(
        R"(\([^()]*\)(*SKIP)(*FAIL)|(?<=\S) +(?=P?\d{1,3}[.):] *\pL)|[,;] *(?=P\d{1,3} +\pL))");
    return isOnlyLine || line.contains(firstPlace) ? line.split(nextPlace) : QStringList{line};
}

} // namespace

std::vector<OrderItem> readItems(const TextFile& order) {
    static const QRegularExpression separator("[,;\\t]");
    static const QRegularExpression onlyNumbers(R"(\A[\s#\d]+\z)");
    const QStringList lines = inPlainWords(order.text.left(longestOrder)).split('\n');
    const bool isOneLine =
        std::ranges::count_if(lines, [](const QString& line) { return !line.trimmed().isEmpty(); }) == 1;
    std::vector<OrderItem> items;
    QString section; ///< The status that a heading gives to the lines under it.
    for (int line = 0; line < lines.size(); ++line) {
        // "DNF: Ann, Bob" is two drivers.
        const QString status = statusIn(lines[line].section(':', 0, 0).trimmed());
        if (lines[line].section(':', 1).trimmed().isEmpty() &&
            (lines[line].contains(':') || !status.isEmpty()))
            section = status;
        for (const QString& part : finishersIn(lines[line], isOneLine)) {
            if (!isOneLine && status.isEmpty())
                items.push_back(readItem(line + 1, part.split(separator)));
            else
                for (const QString& cell :
                     part.contains(onlyNumbers) ? part.simplified().split(' ') : part.split(separator))
                    items.push_back(readItem(line + 1, {status + ' ' + cell}));
        }
        if (OrderItem& item = items.back(); !section.isEmpty() && item.entry.status.isEmpty() &&
                                            !item.isMarkOnly && item.sentence.isEmpty()) {
            item.entry.status = section;
            item.entry.position = 0;
        }
    }
    // Only the first line can be a heading, and no driver goes by one of these.
    static const QStringList headings{"driver", "piloto", "pos", "position", "number", "name"};
    std::erase_if(items, [](const OrderItem& item) { return item.who.isEmpty(); });
    if (!items.empty() &&
        (headings.contains(foldName(items.front().who)) || items.front().who.startsWith("sep=")))
        items.erase(items.begin());
    return items;
}

} // namespace playbench::championship
