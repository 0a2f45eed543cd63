#include "core/championship/checks.h"

namespace playbench::championship {
namespace {

Problem inSession(Problem problem, const Scenario& season, int round, SessionType type, int row) {
    problem.where = describeSession(season, round, type);
    problem.anchor = {round, static_cast<int>(type), row};
    return problem;
}

Message describeDriver(const Driver& driver, const QString& number) {
    return number.isEmpty() ? Message::verbatim(driver.name)
                            : Message::tr("%1 (number %2)").with(driver.name, number);
}

/// Only a warning, since before 1965 a driver really could finish in two cars.
void findRepeats(const Scenario& season, Problems& problems) {
    const QHash<QString, int> drivers = indexById(season.drivers);
    forEachSession(season, [&](int round, SessionType type, const Session& session) {
        QHash<QString, int> firstRows;
        for (int row = 0; row < session.results.size(); ++row) {
            const Entry& entry = session.results[row];
            const int first = firstRows.value(entry.driver, row);
            firstRows.insert(entry.driver, first);
            if (first == row)
                continue;
            const Message message =
                Message::tr("%1 is listed twice, as %2 and as %3. Both rows count.")
                    .with(describeDriver(season.drivers[drivers[entry.driver]], entry.number),
                          positionCell(session.results[first]), positionCell(entry));
            problems.push_back(inSession(warning("listed-twice", {}, message), season, round, type, row));
        }
    });
}

/// Line-ups change, so only a driver who is in every other race counts as missing.
void findAbsences(const Scenario& season, Problems& problems) {
    QList<int> races;
    QHash<QString, QSet<int>> racesOfDriver;
    for (int round = 0; round < season.rounds.size(); ++round) {
        if (!season.rounds[round].race.results.isEmpty())
            races << round;
        for (const Entry& entry : season.rounds[round].race.results)
            racesOfDriver[entry.driver].insert(round);
    }
    for (const Driver& driver : season.drivers) {
        const QSet<int> entered = racesOfDriver.value(driver.id);
        if (entered.isEmpty() || entered.size() != races.size() - 1)
            continue;
        const int missed = *std::ranges::find_if(races, [&](int round) { return !entered.contains(round); });
        const Message message = Message::tr("%1 is missing, but is in every other race.")
                                    .with(describeDriver(driver, driver.number));
        problems.push_back(
            inSession(warning("missing-driver", {}, message), season, missed, SessionType::Race, -1));
    }
}

} // namespace

Problems findProblems(const Scenario& season) {
    Problems problems;
    findRepeats(season, problems);
    findAbsences(season, problems);
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.anchor.first(); });
    return problems;
}

} // namespace playbench::championship
