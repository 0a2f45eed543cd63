#include "core/championship/import/finishing_order.h"

#include "core/championship/import/driver_finder.h"
#include "core/championship/import/formats.h"
#include "core/championship/import/merge.h"
#include "core/championship/import/order_text.h"
#include "core/championship/model/classes.h"
#include "core/championship/model/edits.h"
#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/files/sheet.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

using Item = OrderItem;

/// Settles what only the season can tell: whether brackets are part of a name, and whether the numbers before
/// the names are cars.
void settle(std::vector<Item>& items, const Scenario& season, const DriverFinder& find) {
    int numbered = 0;
    int areCars = 0;
    int inOrder = 0;
    const QHash<QString, int> drivers = indexById(season.drivers);
    for (Item& item : items) {
        // Ann Pole has a surname, and not a mark.
        if (item.entry.pole && !find(item.who + " Pole", true).isEmpty() && find(item.who, true).isEmpty())
            item.entry.pole = false;
        if (const QString whole = item.who + ' ' + item.unread.value(0);
            !item.unread.isEmpty() && !find(whole, true).isEmpty()) {
            item.who = whole;
            item.unread.removeFirst();
        }
        const Driver driver = season.drivers.value(drivers.value(find(item.who).value(0), -1));
        numbered += item.entry.position > 0;
        inOrder += item.entry.position > 0 && item.entry.position == numbered;
        areCars += item.entry.position > 0 && driver.number.toInt() == item.entry.position;
    }
    for (Item& item : items)
        if (numbered > 1 && areCars == numbered && inOrder < numbered)
            item.entry.position = 0;
    for (bool Entry::* mark : {&Entry::fastestLap, &Entry::pole}) {
        QSet<QStringList> holders;
        for (const Item& item : items)
            if (item.isMarkOnly && item.entry.*mark && !find(item.who).isEmpty())
                holders.insert(find(item.who));
        for (Item& item : items)
            item.entry.*mark |= holders.contains(find(item.who));
    }
    std::erase_if(items, [&find](const Item& item) { return item.isMarkOnly && !find(item.who).isEmpty(); });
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

/// Finds and adds a season's drivers as driverNamed does, but without searching them all for every name.
class Enrolment {
public:
    explicit Enrolment(QList<Driver>& drivers) : drivers_(drivers), byId_(indexById(drivers)) {
        // Backwards, so that the first of two namesakes is the one found.
        for (int index = static_cast<int>(drivers.size()) - 1; index >= 0; --index)
            byName_.insert(spellingOf(drivers.at(index).name), index);
    }

    [[nodiscard]] const Driver& withId(const QString& id) const { return drivers_.at(byId_[id]); }

    /// A name that nobody has becomes a new driver.
    Driver& named(const QString& name) {
        const QString spelling = spellingOf(name);
        if (!byName_.contains(spelling)) {
            Driver driver{freshId(name, byId_)};
            rename(driver, name);
            byId_.insert(driver.id, static_cast<int>(drivers_.size()));
            byName_.insert(spelling, static_cast<int>(drivers_.size()));
            drivers_ << driver;
        }
        return drivers_[byName_[spelling]];
    }

private:
    /// "#7" is not "7".
    static QString spellingOf(const QString& name) {
        return name.startsWith('#') ? '#' + nameKey(name) : nameKey(name);
    }

    QList<Driver>& drivers_;
    QHash<QString, int> byId_;
    QHash<QString, int> byName_;
};

/// Any list could be an order, so it only counts as one once the game is known, and prose never does.
Claim recogniseOrder(const TextFile& file, const ImportOptions&) {
    static const QRegularExpression foreign(R"([{}<>=\\/])");
    const std::vector<Item> items = readItems({file.name, file.text.left(20'000)});
    const auto isForeign = [](const Item& item) {
        return item.who.contains(foreign) || (item.entry.position == 0 && item.who.count(' ') >= 4);
    };
    return std::ranges::count_if(items, isForeign) * 3 >= std::ssize(items) ? Claim::None : Claim::IfTold;
}

} // namespace

Result<Scenario> withFinishers(Scenario season, int round, int index, const TextFile& order,
                               const ImportOptions& options) {
    const DriverFinder find(season);
    std::vector<Item> items = readItems(order);
    if (std::ssize(items) > maxDrivers || order.text.size() > longestOrder)
        return overLimit(Message::verbatim(order.name), Message::tr("drivers"), maxDrivers);
    settle(items, season, find);
    Problems problems = dropProse(order, items, find);
    if (items.empty())
        return error("empty", Message::verbatim(order.name), Message::tr("There are no results in it."));

    QSet<QString> present;
    for (const Item& item : items)
        if (const QStringList ids = find(item.who); ids.size() == 1)
            present << nameOfId(season.drivers, ids.first());
    NewNames newNames(season, options.aliases, present);
    Enrolment enrolment(season.drivers);
    for (const Item& item : items) {
        if (isCancelled(options.cancelled))
            return readingCancelled();
        const Message where = atLine(order.name, item.line);
        QStringList ids = find(item.who);
        if (ids.size() > 1) {
            for (QString& id : ids)
                id = enrolment.withId(id).name;
            problems.push_back(error("ambiguous-driver", where,
                                     Message::tr("“%1” could be any of: %2.").with(excerpt(item.who), ids)));
            // A number has most likely passed to its newest driver.
            if (isCarNumber(item.who))
                std::ranges::reverse(ids);
            problems.back().question = whichName(item.who, ids);
            problems.back().question->hasLikeliest = isCarNumber(item.who);
            return problems;
        }
        if (ids.isEmpty()) {
            const QString number = isCarNumber(item.who) ? QString(item.who).remove('#') : item.entry.number;
            Driver& driver = enrolment.named(isCarNumber(item.who) ? '#' + number : item.who);
            driver.number = number;
            ids << driver.id;
            if (!hasEnoughErrors(problems))
                problems.push_back(newNames.aboutDriver(where, item.who));
        }
        for (const QString& text : item.unread)
            if (const QStringList others = find(text);
                !isCarNumber(text) && others.size() == 1 &&
                !present.contains(enrolment.withId(others.first()).name) &&
                std::ranges::count(std::as_const(season.teams), text, &Team::name) == 0)
                return error("two-on-a-line", where,
                             Message::tr("“%1” comes after another driver, and would get no result. Give "
                                         "each a line, or a place.")
                                 .with(excerpt(text)));
        if (!item.unread.isEmpty())
            problems.push_back(
                note("skipped-text", where,
                     Message::tr("This was not read: “%1”.").with(excerpt(item.unread.join(", ")))));
        Session& session = sessionOf(season, round, index);
        Entry entry = entryFor(season, round, enrolment.withId(ids.first()));
        entry.number = item.entry.number.isEmpty() ? entry.number : item.entry.number;
        entry.status = item.entry.status;
        entry.time = item.entry.time;
        entry.fastestLap = item.entry.fastestLap;
        entry.pole = item.entry.pole;
        entry.position = item.entry.position > 0 || !entry.status.isEmpty() ? item.entry.position
                                                                            : nextPosition(session, entry);
        insertResult(session, entry, true);
    }
    if (Session& session = sessionOf(season, round, index); !session.isByClass && looksByClass(session)) {
        session.isByClass = true;
        numberByClass(session);
    }
    if (const std::optional<Problem> mistake = sizeMistake(season))
        return *mistake;
    return {season, problems};
}

Result<Scenario> withOrderReplaced(Scenario season, int round, int index, const TextFile& order,
                                   const ImportOptions& options) {
    const QList<Entry> before = std::exchange(sessionOf(season, round, index).results, {});
    Result<Scenario> next = withFinishers(std::move(season), round, index, order, options);
    if (!next)
        return next;
    QList<Entry>& results = sessionOf(*next, round, index).results;
    const bool statesLap = std::ranges::any_of(results, &Entry::fastestLap);
    const bool statesPole = std::ranges::any_of(results, &Entry::pole);
    const QHash<QString, const Entry*> oldEntries = firstEntries(before);
    for (Entry& entry : results) {
        const Entry* old = oldEntries.value(entry.driver);
        if (!old)
            continue;
        Entry kept = *old;
        kept.position = entry.position;
        kept.status = entry.status;
        kept.time = entry.time.isEmpty() ? kept.time : entry.time;
        kept.fastestLap = statesLap ? entry.fastestLap : kept.fastestLap;
        kept.pole = statesPole ? entry.pole : kept.pole;
        kept.penalties.clear();
        kept.finished.clear();
        entry = kept;
    }
    Problems problems = next.problems();
    append(problems,
           keepPenalties(*next, sessionOf(*next, round, index), before, Message::verbatim(order.name)));
    return {*next, problems};
}

Result<Scenario> withTypedOrder(const Scenario& season, int round, int index, const TextFile& order,
                                const ImportOptions& options) {
    Result<Scenario> appended = withFinishers(season, round, index, order, options);
    const Session& old = season.rounds[round].sessions[index];
    if (!appended)
        return appended;
    const QList<Entry>& results = appended->rounds[round].sessions[index].results;
    const auto isRepeated = [&](const Entry& entry) {
        return std::ranges::count(results, entry.driver, &Entry::driver) >
               std::ranges::count(old.results, entry.driver, &Entry::driver);
    };
    if (std::ranges::none_of(old.results, isRepeated))
        return appended;
    const Result<Scenario> replaced = withOrderReplaced(season, round, index, order, options);
    Problems problems = replaced.problems();
    if (const auto left =
            static_cast<int>(old.results.size() - std::ranges::count_if(old.results, isRepeated));
        left > 0)
        problems.push_back(note(
            "order-replaced", Message::verbatim(order.name),
            Message::tr(
                "This replaces the order, and leaves out %n driver(s) who had a result. Undo brings it back.",
                nullptr, left)));
    return {replaced ? *replaced : Scenario(), problems};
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

bool isListOfStrangers(const Scenario& season, const TextFile& text) {
    const std::vector<Item> items = readItems(text);
    const DriverFinder find(season);
    const auto isStranger = [&](const Item& item) {
        return item.entry == Entry() && !isCarNumber(item.who) && find(item.who).isEmpty() &&
               std::ranges::none_of(season.drivers, std::bind_front(isCloseTo, item.who));
    };
    return !season.drivers.isEmpty() && items.size() > 1 && std::ssize(items) <= maxRounds &&
           std::ranges::all_of(items, isStranger);
}

SeasonFormat calendarFormat() {
    const auto never = [](const TextFile&, const ImportOptions&) { return Claim::None; };
    return {{"calendar", Message::tr("a calendar, a round a line"), {"txt"}, {Nature::Plain}, never},
            nullptr};
}

SeasonFormat orderFormat() {
    return {{"order", Message::tr("a finishing order"), {"txt"}, {Nature::Plain}, recogniseOrder}, nullptr};
}

} // namespace playbench::championship
