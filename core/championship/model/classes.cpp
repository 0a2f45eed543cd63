#include "core/championship/model/classes.h"

#include "core/championship/rules/penalties.h"

#include <set>

namespace playbench::championship {
namespace {

/// A class's times stay comparable without the overall winner, once each is a gap to that winner.
void restateTimesAsGaps(Session& session, const QString& carClass) {
    const std::vector<std::optional<RaceTime>> gaps = gapsOnTheRoad(session);
    const int winner = winnerOnTheRoad(session);
    if (winner < 0 || session.results.at(winner).carClass == carClass)
        return;
    const auto first = std::ranges::find(std::as_const(session.results), carClass, &Entry::carClass);
    const bool isFirstTimed = first != session.results.cend() && gaps[first - session.results.cbegin()];
    for (int row = 0; row < session.results.size(); ++row)
        session.results[row].time = isFirstTimed && gaps[row] ? formatRaceTime(*gaps[row]) : QString();
}

} // namespace

QStringList classesOf(const Scenario& season) {
    QStringList classes;
    for (const Driver& driver : season.drivers)
        classes << driver.carClass;
    forEachSession(season, [&classes](int, int, const Session& session) { classes += classesIn(session); });
    classes.removeDuplicates();
    classes.removeAll(QString());
    return classes;
}

QStringList classesIn(const Session& session) {
    QStringList classes;
    for (const Entry& entry : session.results)
        if (classes.isEmpty() || classes.last() != entry.carClass)
            classes << entry.carClass;
    classes.removeDuplicates();
    return classes;
}

bool hasClasses(const Scenario& season) {
    const qsizetype count = classesOf(season).size();
    return count > 1 ||
           (count == 1 && std::ranges::any_of(season.drivers, &QString::isEmpty, &Driver::carClass));
}

bool hasOverall(const Scenario& season) {
    return std::ranges::none_of(season.rounds, [](const Round& round) {
        return std::ranges::any_of(round.sessions, [](const Session& session) {
            return session.isByClass && classesIn(session).size() > 1;
        });
    });
}

QString classNamed(const Scenario& season, const QString& name) {
    for (const QString& known : classesOf(season))
        if (known.compare(name.simplified(), Qt::CaseInsensitive) == 0)
            return known;
    return name.simplified();
}

bool areRanked(const Session& session, const Entry& one, const Entry& other) {
    return !session.isByClass || one.carClass == other.carClass;
}

bool looksByClass(const Session& session) {
    QHash<int, const Entry*> holders;
    for (const Entry& entry : session.results) {
        if (entry.position == 0 || entry.carClass.isEmpty())
            continue;
        const Entry* holder = holders.value(entry.position, &entry);
        const bool isSameCar =
            !entry.number.isEmpty() && entry.number == holder->number && entry.team == holder->team;
        if (holder->carClass != entry.carClass && !isSameCar)
            return true;
        holders.insert(entry.position, holder);
    }
    return false;
}

Session classPart(const Session& session, const QString& carClass) {
    Session part = session;
    part.isByClass = false;
    if (!session.isByClass)
        restateTimesAsGaps(part, carClass);
    part.results.removeIf([&carClass](const Entry& entry) { return entry.carClass != carClass; });
    if (session.isByClass)
        return part;

    // Each car of another class that finished ahead gives up one place.
    std::set<int> othersPlaces;
    for (const Entry& entry : session.results)
        if (entry.carClass != carClass && entry.position > 0)
            othersPlaces.insert(entry.position);
    for (const Entry& entry : std::as_const(part.results))
        othersPlaces.erase(entry.position);
    for (Entry& entry : part.results)
        entry.position -=
            static_cast<int>(std::distance(othersPlaces.begin(), othersPlaces.lower_bound(entry.position)));
    return part;
}

void numberByClass(Session& session) {
    undoPenalties(session);
    QList<Entry> results;
    for (const QString& carClass : classesIn(session))
        results += classPart(session, carClass).results;
    session.results = results;
    session.isByClass = true;
    applyPenalties(session);
}

Scenario inClass(const Scenario& season, const QString& carClass) {
    Scenario view = season;
    if (!carClass.isEmpty())
        view.name = season.name.isEmpty() ? carClass : season.name + " · " + carClass;
    QSet<QString> drivers;
    QSet<QString> teams;
    for (const Driver& driver : season.drivers) {
        if (driver.carClass == carClass) {
            drivers << driver.id;
            teams << driver.team;
        }
    }
    const int lastRun = roundsRun(season) - 1;
    forEachSession(season, [&](int round, int index, const Session& session) {
        Session& part = view.rounds[round].sessions[index] = classPart(session, carClass);
        // In the latest round, a class that is entered apart from the others may be yet to come.
        const bool mayFollow = round == lastRun && (session.isByClass || classesIn(session).size() == 1);
        part.isSatOut = part.results.isEmpty() && !session.results.isEmpty() && !mayFollow;
        for (const Entry& entry : std::as_const(part.results)) {
            drivers << entry.driver;
            teams << entry.team;
        }
    });
    view.drivers.removeIf([&drivers](const Driver& driver) { return !drivers.contains(driver.id); });
    view.teams.removeIf([&teams](const Team& team) { return !teams.contains(team.id); });
    for (Driver& driver : view.drivers)
        driver.carClass = carClass;
    view.rulings.removeIf([&](const Ruling& ruling) {
        const QSet<QString>& subjects = ruling.title == Title::Drivers ? drivers : teams;
        return (!ruling.carClass.isEmpty() && ruling.carClass != carClass) ||
               (!ruling.subject.isEmpty() && !subjects.contains(ruling.subject));
    });
    return view;
}

} // namespace playbench::championship
