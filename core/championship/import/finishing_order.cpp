#include "core/championship/import/finishing_order.h"

#include "core/championship/edits.h"
#include "core/championship/import/driver_finder.h"
#include "core/championship/import/formats.h"
#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/common/sheet.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

using namespace detail;

struct Item {
    int line = 0;
    QString who;
    Entry entry;      ///< Whatever position, status and fastest lap the item states.
    QString sentence; ///< The whole line, if it reads as one.
};

/// Takes out what a chat adds: medals, mentions, emphasis, flags, gaps, penalties and points.
QString withoutChatMarks(QString text) {
    constexpr auto flags =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const std::vector<std::pair<QRegularExpression, QString>> changes{
        {QRegularExpression(R"([^\S\n\t])", flags), " "},
        {QRegularExpression(R"((?:🥇|:first_place:)(?! *P?\d))", flags), "1. "},
        {QRegularExpression(R"((?:🥈|:second_place:)(?! *P?\d))", flags), "2. "},
        {QRegularExpression(R"((?:🥉|:third_place:)(?! *P?\d))", flags), "3. "},
        {QRegularExpression("🔟", flags), "10. "},
        {QRegularExpression(R"(\x{FE0F}?\x{20E3}(?=\d))", flags), ""},
        {QRegularExpression(R"(\x{20E3})", flags), ". "},
        {QRegularExpression(R"(\b(?:fastest lap|vuelta r[aá]pida)\b(?!:))", flags), "FL"},
        {QRegularExpression(
             R"(\+ ?\d[\d:]*(?:[.,]\d+(?=s|[ )\n]|\z))?(?: ?(?:s|secs?|seconds?|seg|segundos?|laps?|vueltas?|L)\b)?(?: pen\w*)?|\b\d+:\d\d[.:][\d.]+|\b\d+ ?(?:pts?|points|puntos)\b)",
             flags),
         ""},
        {QRegularExpression(R"(:[a-z_]{3,}:|[\p{So}\p{Sk}\p{Cf}\x{FE0F}@*`•\[\]"](?<!°)|__|~~|(?m:^ *[->] ))",
                            flags),
         ""},
        {QRegularExpression(R"( [-–—|] )", flags), "\t"}};
    for (const auto& [pattern, replacement] : changes)
        text.replace(pattern, replacement);
    return text;
}

/// "3. Alonso FL", "DNF 44", or the cells "3", "14", "Alonso" of a row.
Item readItem(int line, const QStringList& cells) {
    static const QRegularExpression gap(R"([\s()]+|(?<=\d)[.:](?=\D|$)|(?<=\d)\.0+\b)");
    Item item{line};
    if (const QString whole = cells.join(',').trimmed();
        whole.endsWith(':') || whole.endsWith('!') || whole.contains(": ") || whole.count(' ') >= 6)
        item.sentence = whole;
    QStringList words;
    for (const QString& cell : cells) {
        const bool hasName = !words.isEmpty() && !isCarNumber(words.last());
        for (const QString& word : cell.split(gap, Qt::SkipEmptyParts)) {
            if (word.compare("FL", Qt::CaseInsensitive) == 0)
                item.entry.fastestLap = true;
            else if (Entry status; word.size() > 2 - (word == "NC" || word == "DQ") &&
                                   parsePosition(word, status) && status.position == 0)
                item.entry.status = status.status;
            else if (!hasName) // The cells after the name are a team, a time or the like.
                words << word;
        }
    }
    if (Entry place; words.size() > 1 && parsePosition(words.first(), place) && place.position > 0) {
        item.entry.position = item.entry.status.isEmpty() ? place.position : 0;
        words.removeFirst();
    }
    if (words.size() > 1 && isCarNumber(words.first()))
        item.entry.number = words.takeFirst().remove('#');
    item.who = words.join(' ');
    return item;
}

std::vector<Item> readItems(const TextFile& order) {
    static const QRegularExpression separator("[,;\\t]");
    static const QRegularExpression onlyNumbers(R"(\A[\s#\d]+\z)");
    const QStringList lines = withoutChatMarks(order.text.left(200'000)).split('\n');
    const bool isOneLine =
        std::ranges::count_if(lines, [](const QString& line) { return !line.trimmed().isEmpty(); }) == 1;
    std::vector<Item> items;
    for (int line = 0; line < lines.size(); ++line) {
        const QStringList cells = isOneLine && lines[line].contains(onlyNumbers)
                                      ? lines[line].split(QRegularExpression("\\s"))
                                      : lines[line].split(separator);
        if (isOneLine)
            for (const QString& cell : cells)
                items.push_back(readItem(line + 1, {cell}));
        else
            items.push_back(readItem(line + 1, cells));
    }
    static const QStringList headings{"driver", "piloto", "pos", "position", "number", "no", "name", "sep"};
    std::erase_if(
        items, [](const Item& item) { return item.who.isEmpty() || headings.contains(foldName(item.who)); });
    return items;
}

/// Takes out a title above the numbered lines, and a remark under them.
Problems dropProse(const TextFile& order, std::vector<Item>& items, const DriverFinder& find) {
    const auto isPlaced = [](const Item& item) {
        return item.entry.position > 0 || !item.entry.status.isEmpty();
    };
    const auto first = std::ranges::find_if(items, isPlaced);
    const bool isCarNumbered =
        first != items.end() && first->entry.position == 1 && std::ranges::count_if(items, isPlaced) > 1;
    const int firstLine = isCarNumbered ? first->line : 0;
    Problems notes;
    std::erase_if(items, [&](const Item& item) {
        const bool isProse = !isPlaced(item) && find(item.who).isEmpty() &&
                             (item.line < firstLine || !item.sentence.isEmpty());
        if (isProse)
            notes.push_back(
                skippedLine(order.name, item.line, item.sentence.isEmpty() ? item.who : item.sentence));
        return isProse;
    });
    return notes;
}

/// Places that count up from 1 are evidence. Bare names or numbers will do once the game is known, and prose
/// never.
Claim recogniseOrder(const TextFile& file, const ImportOptions&) {
    static const QRegularExpression foreign(R"([{}<>=\\/]|(?:\S+ ){5})");
    const std::vector<Item> items = readItems({file.name, file.text.left(20'000)});
    int inOrder = 0;
    for (const Item& item : items)
        inOrder += item.entry.position == inOrder + 1;
    if (items.empty() ||
        std::ranges::count_if(items, [](const Item& item) { return item.who.contains(foreign); }) * 3 >
            std::ssize(items))
        return Claim::None;
    const bool hasNames = std::ranges::any_of(
        items, [](const Item& item) { return item.who.size() > 2 && item.who.front().isLetter(); });
    return hasNames && inOrder > 1 && inOrder * 2LL >= std::ssize(items) ? Claim::Possible : Claim::IfTold;
}

} // namespace

Result<Scenario> withFinishers(Scenario season, int round, SessionType type, const TextFile& order) {
    const DriverFinder find(season);
    std::vector<Item> items = readItems(order);
    Problems problems = dropProse(order, items, find);
    if (items.empty())
        return error("empty", Message::verbatim(order.name), Message::tr("There are no results in it."));
    if (std::ssize(items) > maxDrivers || order.text.size() > 200'000)
        return overLimit(Message::verbatim(order.name), Message::tr("drivers"), maxDrivers);

    const QList<Driver> known = season.drivers;
    for (const Item& item : items) {
        const Message where = atLine(order.name, item.line);
        QStringList ids = find(item.who);
        if (ids.size() > 1) {
            for (QString& id : ids)
                id = nameOfId(season.drivers, id);
            problems.push_back(error("ambiguous-driver", where,
                                     Message::tr("“%1” could be any of: %2.").with(excerpt(item.who), ids)));
            problems.back().question = whichName(item.who, ids);
            return problems;
        }
        if (ids.isEmpty()) {
            const QString number = isCarNumber(item.who) ? QString(item.who).remove('#') : item.entry.number;
            ids << driverNamed(season, isCarNumber(item.who) ? '#' + number : item.who);
            season.drivers[indexOfId(season.drivers, ids.first())].number = number;
            problems.push_back(newDriverNote(where, item.who, known));
        }
        if (isCarNumber(item.who) && std::ranges::count(std::as_const(season.drivers),
                                                        QString(item.who).remove('#'), &Driver::number) > 1)
            problems.push_back(note("shared-number", where,
                                    Message::tr("Several drivers have number %1. It was read as %2.")
                                        .with(item.who, nameOfId(season.drivers, ids.first()))));
        Session& session = sessionOf(season, round, type);
        Entry entry = entryFor(season.drivers.at(indexOfId(season.drivers, ids.first())));
        entry.number = item.entry.number.isEmpty() ? entry.number : item.entry.number;
        entry.status = item.entry.status;
        entry.fastestLap = item.entry.fastestLap;
        entry.position =
            item.entry.position > 0 || !entry.status.isEmpty() ? item.entry.position : nextPosition(session);
        insertResult(session, entry, true);
    }
    if (const std::optional<Problem> mistake = sizeMistake(season))
        return *mistake;
    return {season, problems};
}

Result<Scenario> withOrderReplaced(Scenario season, int round, SessionType type, const TextFile& order) {
    const QList<Entry> before = std::exchange(sessionOf(season, round, type).results, {});
    Result<Scenario> next = withFinishers(std::move(season), round, type, order);
    if (!next)
        return next;
    QList<Entry>& results = sessionOf(*next, round, type).results;
    const bool statesLap = std::ranges::any_of(results, &Entry::fastestLap);
    for (Entry& entry : results) {
        const auto old = std::ranges::find(before, entry.driver, &Entry::driver);
        if (old == before.end())
            continue;
        Entry kept = *old;
        kept.position = entry.position;
        kept.status = entry.status;
        kept.fastestLap = statesLap ? entry.fastestLap : kept.fastestLap;
        entry = kept;
    }
    return next;
}

bool isFinishingOrder(const Scenario& season, const TextFile& text) {
    const std::vector<Item> items = readItems(text);
    const DriverFinder find(season);
    QSet<QString> known;
    for (const Item& item : items)
        known.insert(find(item.who).value(0));
    known.remove({});
    return !items.empty() && known.size() * 2 >= std::ssize(items);
}

SeasonFormat detail::orderFormat() {
    return {{"order", Message::tr("a finishing order"), {"txt"}, {Nature::Plain}, recogniseOrder}, nullptr};
}

} // namespace playbench::championship
