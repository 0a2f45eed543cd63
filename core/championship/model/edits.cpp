#include "core/championship/model/edits.h"

#include "core/championship/model/classes.h"
#include "core/common/names.h"

#include <algorithm>

namespace playbench::championship {
namespace {

template <class Item>
QString idOfName(const QList<Item>& items, const QString& name) {
    const QString folded = foldName(name);
    const auto found = std::ranges::find_if(items, [&](const Item& item) {
        // Punctuation alone tells "#7" from "7", and is all that some names have.
        return item.name == name || (!folded.isEmpty() && foldsTo(item.name, folded) &&
                                     name.startsWith('#') == item.name.startsWith('#'));
    });
    return found == items.end() ? QString() : found->id;
}

template <class Change>
void changeSessions(Scenario& season, Change change) {
    for (Round& round : season.rounds)
        for (Session& session : round.sessions)
            change(session);
}

template <class Test, class Change>
void changeResults(Scenario& season, Test isAffected, Change change) {
    changeSessions(season, [&](Session& session) {
        // Reading first leaves untouched sessions shared with the undo history.
        for (qsizetype row = 0; row < session.results.size(); ++row)
            if (isAffected(session.results.at(row)))
                change(session.results[row]);
    });
}

/// For the results that have no team, by driver.
void giveTeams(Scenario& season, const QHash<QString, QString>& teams) {
    changeResults(
        season, [&](const Entry& entry) { return entry.team.isEmpty() && teams.contains(entry.driver); },
        [&](Entry& entry) { entry.team = teams[entry.driver]; });
}

/// Adds those of `others` whose names are new, and returns the id that each of `others` has among `items`.
template <class Item>
QHash<QString, QString> addMissing(QList<Item>& items, const QList<Item>& others) {
    QHash<QString, int> taken = indexById(items);
    QHash<QString, QString> byName;
    for (const Item& item : std::as_const(items))
        byName.insert(nameKey(item.name), item.id);
    QHash<QString, QString> ids;
    for (const Item& other : others) {
        QString& id = byName[nameKey(other.name)];
        if (id.isEmpty()) {
            items << other;
            id = items.last().id = freshId(other.name, taken);
            taken.insert(id, 0);
        }
        ids.insert(other.id, id);
    }
    return ids;
}

/// Rulings on `from` pass to `into`, or go if that is empty.
void passRulings(Scenario& season, Title title, const QString& from, const QString& into) {
    const auto isOnIt = [&](const Ruling& ruling) { return ruling.title == title && ruling.subject == from; };
    if (into.isEmpty())
        season.rulings.removeIf(isOnIt);
    for (Ruling& ruling : season.rulings)
        if (isOnIt(ruling))
            ruling.subject = into;
}

bool isPositionTaken(const Session& session, const Entry& entry) {
    return std::ranges::any_of(session.results, [&](const Entry& other) {
        return other.position == entry.position && areRanked(session, entry, other);
    });
}

} // namespace

QString driverNamed(Scenario& season, const QString& name) {
    if (QString id = idOfName(season.drivers, name); !id.isEmpty())
        return id;
    Driver driver{freshId(name, indexById(season.drivers))};
    rename(driver, name);
    season.drivers << driver;
    return driver.id;
}

QString teamNamed(Scenario& season, const QString& name) {
    if (QString id = idOfName(season.teams, name); !id.isEmpty() || name.isEmpty())
        return id;
    season.teams << Team{freshId(name, indexById(season.teams)), name};
    return season.teams.last().id;
}

void addRound(Scenario& season, const QString& name) {
    season.rounds << Round{freshId(name, indexById(season.rounds)), name};
}

void addDrivers(Scenario& season, const Scenario& other) {
    const QHash<QString, QString> teamIds = addMissing(season.teams, other.teams);
    const QHash<QString, QString> driverIds = addMissing(season.drivers, other.drivers);
    const QHash<QString, int> drivers = indexById(season.drivers);
    QHash<QString, QString> newTeams;
    for (const Driver& stated : other.drivers) {
        Driver& driver = season.drivers[drivers[driverIds[stated.id]]];
        driver.number = stated.number.isEmpty() ? driver.number : stated.number;
        driver.country = stated.country.isEmpty() ? driver.country : stated.country;
        if (!stated.carClass.isEmpty())
            setUsualClass(season, drivers[driver.id], classNamed(season, stated.carClass));
        if (!stated.team.isEmpty())
            newTeams[driver.id] = driver.team = teamIds[stated.team];
    }
    giveTeams(season, newTeams);
}

void setUsualTeam(Scenario& season, int driver, const QString& team) {
    season.drivers[driver].team = team;
    giveTeams(season, {{season.drivers[driver].id, team}});
}

void setUsualClass(Scenario& season, int driver, const QString& carClass, bool movesResults) {
    const QString id = season.drivers[driver].id;
    const QString former = std::exchange(season.drivers[driver].carClass, carClass);
    changeResults(
        season,
        [&](const Entry& entry) {
            return entry.driver == id &&
                   (entry.carClass.isEmpty() || (movesResults && entry.carClass == former));
        },
        [&](Entry& entry) { entry.carClass = carClass; });
}

void reassign(Entry& entry, const Driver& driver) {
    entry.driver = driver.id;
    entry.team = entry.team.isEmpty() ? driver.team : entry.team;
    entry.number = entry.number.isEmpty() ? driver.number : entry.number;
    entry.carClass = entry.carClass.isEmpty() ? driver.carClass : entry.carClass;
}

void mergeDrivers(Scenario& season, const QString& from, const QString& into) {
    const Driver heir = season.drivers.value(indexOfId(season.drivers, into));
    changeResults(
        season, [&](const Entry& entry) { return entry.driver == from; },
        [&](Entry& entry) { reassign(entry, heir); });
    passRulings(season, Title::Drivers, from, into);
    for (Round& round : season.rounds) {
        round.absent.removeAll(from);
        if (const QString seat = round.seats.take(from); !seat.isEmpty() && !into.isEmpty())
            round.seats.insert(into, seat);
    }
    const Driver gone = season.drivers.takeAt(indexOfId(season.drivers, from));
    if (const int index = indexOfId(season.drivers, into); index >= 0)
        season.drivers[index].simIds += gone.simIds;
}

void removeDriver(Scenario& season, const QString& id) {
    changeSessions(season, [&id](Session& session) {
        for (int row = static_cast<int>(session.results.size()) - 1; row >= 0; --row)
            if (session.results.at(row).driver == id)
                takeResult(session, row);
    });
    mergeDrivers(season, id, {});
}

void mergeTeams(Scenario& season, const QString& from, const QString& into) {
    changeResults(
        season, [&](const Entry& entry) { return entry.team == from; },
        [&](Entry& entry) { entry.team = into; });
    passRulings(season, Title::Teams, from, into);
    for (Driver& driver : season.drivers)
        if (driver.team == from)
            driver.team = into;
    for (Round& round : season.rounds) {
        for (const QString& reserve : round.seats.keys(from))
            round.seats[reserve] = into;
        round.seats.removeIf([](QMap<QString, QString>::iterator seat) { return seat->isEmpty(); });
    }
    season.teams.removeAt(indexOfId(season.teams, from));
}

void removeRound(Scenario& season, int round) {
    const QString id = season.rounds.takeAt(round).id;
    season.rulings.removeIf([&id](const Ruling& ruling) { return ruling.round == id; });
}

Session& sessionOf(Scenario& season, int round, int session) {
    return season.rounds[round].sessions[session];
}

Entry entryFor(const Driver& driver) {
    return {.driver = driver.id, .team = driver.team, .number = driver.number, .carClass = driver.carClass};
}

Entry entryFor(const Scenario& season, int round, const Driver& driver) {
    Entry entry = entryFor(driver);
    applySeat(season, round, entry);
    return entry;
}

void applySeat(const Scenario& season, int round, Entry& entry) {
    const QString team = season.rounds[round].seats.value(entry.driver);
    if (team.isEmpty())
        return;
    entry.team = team;
    entry.eligible = Eligibility::Team;
    const auto regular = std::ranges::find(season.drivers, team, &Driver::team);
    if (entry.carClass.isEmpty() && regular != season.drivers.end())
        entry.carClass = regular->carClass;
}

void takeSeat(Scenario& season, int round, const QString& driver, const QString& team) {
    Driver& reserve = season.drivers[indexOfId(season.drivers, driver)];
    if (team.isEmpty()) {
        season.rounds[round].seats.remove(driver);
    } else {
        season.rounds[round].seats.insert(driver, team);
        reserve.isReserve |= reserve.team.isEmpty();
    }
    for (Session& session : season.rounds[round].sessions) {
        for (Entry& entry : session.results) {
            if (entry.driver != driver)
                continue;
            entry.team = reserve.team;
            entry.eligible = Eligibility::Yes;
            applySeat(season, round, entry);
        }
    }
}

Entry takeResult(Session& session, int row) {
    Q_ASSERT(row >= 0 && row < session.results.size());
    Entry taken = session.results.takeAt(row);
    if (taken.position > 0 && !isPositionTaken(session, taken))
        for (Entry& entry : session.results)
            entry.position -= entry.position > taken.position && areRanked(session, entry, taken);
    return taken;
}

int insertResult(Session& session, const Entry& entry, bool sharesCar) {
    const auto isRival = [&](const Entry& other) { return areRanked(session, entry, other); };
    if (entry.position > 0 && !sharesCar && isPositionTaken(session, entry))
        for (Entry& other : session.results)
            other.position +=
                other.position >= entry.position && other.position < maxDrivers && isRival(other);
    auto next = std::ranges::find_if(session.results, [&](const Entry& other) {
        return entry.position > 0 && (other.position == 0 || other.position > entry.position) &&
               isRival(other);
    });
    // With nobody behind it, it follows the last of its class.
    if (next == session.results.end() && std::ranges::any_of(session.results, isRival))
        next = std::find_if(session.results.rbegin(), session.results.rend(), isRival).base();
    const auto row = static_cast<int>(next - session.results.begin());
    session.results.insert(row, entry);
    return row;
}

int nextPosition(const Session& session, const Entry& entry) {
    int last = 0;
    for (const Entry& other : session.results)
        if (areRanked(session, entry, other))
            last = std::max(last, other.position);
    return std::min(maxDrivers, last + 1);
}

std::optional<Problem> sizeMistake(const Scenario& season) {
    qsizetype results = 0;
    forEachSession(season,
                   [&results](int, int, const Session& session) { results += session.results.size(); });
    qsizetype mostSessions = 0;
    for (const Round& round : season.rounds)
        mostSessions = std::max(mostSessions, round.sessions.size());
    const std::tuple<qsizetype, int, Message> counts[] = {
        {mostSessions, maxSessions, Message::tr("sessions in one round")},
        {season.rounds.size(), maxRounds, Message::tr("rounds")},
        {season.drivers.size(), maxDrivers, Message::tr("drivers")},
        {season.teams.size(), maxDrivers, Message::tr("teams")},
        {season.rulings.size(), maxRulings, Message::tr("rulings")},
        {results, maxResults, Message::tr("results")}};
    for (const auto& [count, limit, what] : counts)
        if (count > limit)
            return overLimit({}, what, limit);
    return std::nullopt;
}

} // namespace playbench::championship
