#include "core/championship/import/finishing_order.h"

#include "core/championship/edits.h"
#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/common/sheet.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

struct Item {
    int line = 0;
    QString who;
    Entry entry; ///< Whatever position, status and fastest lap the item states.
};

bool isNumber(const QString& text) {
    static const QRegularExpression number(R"(\A#?\d{1,4}\z)");
    return text.contains(number);
}

/// "3. Alonso FL", "DNF 44", or the cells "3", "14", "Alonso" of a row.
Item readItem(int line, const QStringList& cells) {
    static const QRegularExpression gap(R"([\s()]+|(?<=\d)[.:](?=\D|$)|(?<=\d)\.0+\b)");
    Item item{line};
    QStringList words;
    for (const QString& cell : cells) {
        const bool hasName = !words.isEmpty() && !isNumber(words.last());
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
    if (words.size() > 1 && isNumber(words.first()))
        item.entry.number = words.takeFirst().remove('#');
    item.who = words.join(' ');
    return item;
}

std::vector<Item> readItems(const TextFile& order) {
    static const QRegularExpression separator("[,;\\t]");
    static const QRegularExpression onlyNumbers(R"(\A[\s#\d]+\z)");
    const QStringList lines = order.text.left(200'000).remove('[').remove(']').remove('"').split('\n');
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

/// The drivers that a number, a name, a surname or a given name could mean.
class DriverFinder {
public:
    explicit DriverFinder(const Scenario& season) {
        for (const Driver& driver : season.drivers) {
            for (const auto& [index, key] :
                 {std::pair{0, driver.name}, {1, driver.surname}, {2, driver.givenName}})
                byName_[index][foldName(key)] << driver.id;
            byNumber_.insert(driver.number, driver.id);
        }
        // A number that two drivers have means a newcomer who is yet to race, or else the one who raced with
        // it last.
        const QHash<QString, int> drivers = indexById(season.drivers);
        std::vector<bool> hasRaced(season.drivers.size());
        forEachSession(season, [&](int, SessionType, const Session& session) {
            for (const Entry& entry : session.results) {
                const int driver = drivers[entry.driver];
                hasRaced[driver] = true;
                if (season.drivers[driver].number == entry.number)
                    byNumber_.insert(entry.number, entry.driver);
            }
        });
        for (int driver = 0; driver < season.drivers.size(); ++driver)
            if (!hasRaced[driver])
                byNumber_.insert(season.drivers[driver].number, season.drivers[driver].id);
    }

    [[nodiscard]] QStringList operator()(QString who) const {
        if (isNumber(who))
            return byNumber_.contains(who.remove('#')) ? QStringList{byNumber_[who]} : QStringList();
        for (const auto& index : byName_)
            if (const QString key = foldName(who); !key.isEmpty() && index.contains(key))
                return index[key];
        return {};
    }

private:
    std::array<QHash<QString, QStringList>, 3> byName_;
    QHash<QString, QString> byNumber_;
};

Message newDriverNote(const QString& who, const QStringList& knownNames) {
    const Message added =
        Message::tr("“%1” is not in the season yet, and was added as a new driver.").with(excerpt(who));
    const QString nearest = nearestName(who, knownNames);
    const bool mayBeTypo = !isNumber(who) && !nearest.isEmpty() &&
                           editDistance(foldName(who), foldName(nearest)) * 4 <= foldName(who).size();
    return mayBeTypo ? withSuggestion(added, who, {nearest}) : added;
}

} // namespace

Result<Scenario> withFinishers(Scenario season, int round, SessionType type, const TextFile& order) {
    const std::vector<Item> items = readItems(order);
    if (items.empty())
        return error("empty", Message::verbatim(order.name), Message::tr("There are no results in it."));
    if (std::ssize(items) > maxDrivers || order.text.size() > 200'000)
        return overLimit(Message::verbatim(order.name), Message::tr("drivers"), maxDrivers);

    const DriverFinder find(season);
    QStringList knownNames;
    for (const Driver& driver : std::as_const(season.drivers))
        knownNames << driver.name << driver.surname;
    Problems problems;
    for (const Item& item : items) {
        const Message where = atLine(order.name, item.line);
        QStringList ids = find(item.who);
        if (ids.size() > 1) {
            for (QString& id : ids)
                id = nameOfId(season.drivers, id);
            return error("ambiguous-driver", where,
                         Message::tr("“%1” could be any of: %2.").with(excerpt(item.who), ids));
        }
        if (ids.isEmpty()) {
            const QString number = isNumber(item.who) ? QString(item.who).remove('#') : item.entry.number;
            ids << driverNamed(season, isNumber(item.who) ? '#' + number : item.who);
            season.drivers[indexOfId(season.drivers, ids.first())].number = number;
            problems.push_back(note("new-driver", where, newDriverNote(item.who, knownNames)));
        }
        if (isNumber(item.who) && std::ranges::count(std::as_const(season.drivers),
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

} // namespace playbench::championship
