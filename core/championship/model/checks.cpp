#include "core/championship/model/checks.h"

#include "core/championship/model/classes.h"
#include "core/championship/model/race_edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/rules/penalties.h"
#include "core/championship/rules/session_score.h"
#include "core/common/names.h"

#include <bitset>

namespace playbench::championship {
namespace {

Problem inSession(Problem problem, const Scenario& season, int round, int session, int row) {
    problem.where = describeSession(season, round, session);
    problem.anchor = {round, session, row};
    return problem;
}

Message describeDriver(const Driver& driver, const QString& number) {
    return number.isEmpty() ? Message::verbatim(driver.name)
                            : Message::tr("%1 (number %2)").with(driver.name, number);
}

/// Only a warning, since before 1965 a driver really could finish in two cars.
void findRepeats(const Scenario& season, Problems& problems) {
    const QHash<QString, int> drivers = indexById(season.drivers);
    forEachSession(season, [&](int round, int index, const Session& session) {
        QHash<QString, int> firstRows;
        for (int row = 0; row < session.results.size(); ++row) {
            const Entry& entry = session.results[row];
            if (entry.eligible == Eligibility::No)
                continue;
            const int first = firstRows.value(entry.driver, row);
            firstRows.insert(entry.driver, first);
            if (first == row)
                continue;
            const Message message =
                Message::tr("%1 is listed twice, as %2 and as %3. Both rows count.")
                    .with(describeDriver(season.drivers[drivers[entry.driver]], entry.number),
                          positionCell(session.results[first]), positionCell(entry));
            problems.push_back(inSession(warning("listed-twice", {}, message), season, round, index, row));
        }
    });
}

/// Where a shared car scores nothing, a repeated position is more likely a slip or a dead heat.
void findSharedPositions(const Scenario& season, Problems& problems) {
    if (season.system.sharedDrive != SharedDrive::None)
        return;
    const QHash<QString, int> drivers = indexById(season.drivers);
    forEachSession(season, [&](int round, int index, const Session& session) {
        QHash<std::pair<QString, int>, QString> holders;
        for (int row = 0; row < session.results.size(); ++row) {
            const Entry& entry = session.results[row];
            if (entry.position == 0 || !isEligible(entry))
                continue;
            const QString& name = season.drivers[drivers[entry.driver]].name;
            const std::pair place{session.isByClass ? entry.carClass : QString(), entry.position};
            if (holders.contains(place))
                problems.push_back(
                    inSession(warning("shared-position", {},
                                      Message::tr("%1 and %2 both have position %3. That counts as a shared "
                                                  "car, which scores nothing under this points system.")
                                          .with(holders[place], name, entry.position)),
                              season, round, index, row));
            holders.insert(place, name);
        }
    });
}

/// Line-ups change, so only a driver who is in every other race counts as missing.
void findAbsences(const Scenario& season, Problems& problems) {
    for (const auto& [index, missed] : doubtfulAbsences(season)) {
        const Driver& driver = season.drivers[index];
        const Message message = Message::tr("%1 is missing, but is in every other race.")
                                    .with(describeDriver(driver, driver.number));
        problems.push_back(inSession(warning("missing-driver", {}, message), season, missed,
                                     findSession(season.rounds[missed], SessionType::Race), -1));
    }
}

/// A source may strike out its winner and leave the others where they were.
void findMissingWinners(const Scenario& season, Problems& problems) {
    forEachSession(season, [&](int round, int index, const Session& session) {
        const auto second = std::ranges::find(session.results, 2, &Entry::position);
        if (second != session.results.end() && std::ranges::count(session.results, 1, &Entry::position) == 0)
            problems.push_back(inSession(
                warning("no-winner", {},
                        Message::tr(
                            "Nobody is first, so nobody gets the winner's points. If the others should move "
                            "up, choose “Close the gaps in the order” from a right-click on the race.")),
                season, round, index, static_cast<int>(second - session.results.begin())));
    });
}

void findDoubtfulPenalties(const Scenario& season, Problems& problems) {
    forEachSession(season, [&](int round, int index, const Session& session) {
        for (int row = 0; row < session.results.size(); ++row)
            if (const std::optional<Message> doubt = timePenaltyDoubt(season, session, row))
                problems.push_back(
                    inSession(warning("penalty-without-time", {}, *doubt), season, round, index, row));
    });
}

void findMissingPoles(const Scenario& season, Problems& problems) {
    if (season.system.polePoints == 0)
        return;
    forEachSession(season, [&](int round, int index, const Session& session) {
        if (session.type == SessionType::Race && !takesPoleFromQualifying(season.rounds[round], index) &&
            !session.results.isEmpty() && std::ranges::none_of(session.results, &Entry::pole))
            problems.push_back(inSession(
                warning("no-pole", {}, Message::tr("Pole pays points, but nobody is marked as having it.")),
                season, round, index, -1));
    });
}

/// Where only one class is named, such as the rookies, the rest need none.
void findMissingClasses(const Scenario& season, Problems& problems) {
    if (classesOf(season).size() < 2)
        return;
    forEachSession(season, [&](int round, int index, const Session& session) {
        for (int row = 0; row < session.results.size(); ++row)
            if (const Entry& entry = session.results[row]; entry.carClass.isEmpty())
                problems.push_back(inSession(
                    warning("no-class", {},
                            Message::tr("%1 has no class, so this result is in no class's standings.")
                                .with(nameOfId(season.drivers, entry.driver))),
                    season, round, index, row));
    });
}

/// A finishing order with a number that nobody has leaves a driver named after it.
void findUnknownNumbers(const Scenario& season, Problems& problems) {
    QSet<QString> placeholders;
    for (const Driver& driver : season.drivers)
        if (driver.name == '#' + driver.number)
            placeholders.insert(driver.id);
    forEachSession(season, [&](int round, int index, const Session& session) {
        for (int row = 0; row < session.results.size(); ++row)
            if (placeholders.contains(session.results[row].driver))
                problems.push_back(inSession(
                    warning("unknown-number", {},
                            Message::tr("No driver has number %1.").with(session.results[row].number)),
                    season, round, index, row));
    });
}

struct Spelling {
    QString name;
    QString surname;
    QString digits;
    std::bitset<32> letters;
    std::bitset<maxRounds> rounds;
};

bool mayBeOnePerson(const Spelling& first, const Spelling& second) {
    if ((first.rounds & second.rounds).any() || first.digits != second.digits || first.name.isEmpty() ||
        second.name.isEmpty())
        return false;
    const auto& [shorter, longer] = std::minmax(
        first.name, second.name, [](const QString& a, const QString& b) { return a.size() < b.size(); });
    // "Sainz", "C. Sainz" or "Carlos Sainz", beside "Carlos Sainz Jr."
    if (shorter.size() >= 4 && (longer.startsWith(shorter) || longer.endsWith(shorter)))
        return true;
    if (first.surname == second.surname && shorter.size() == first.surname.size() + 1 &&
        shorter[0] == longer[0])
        return true;
    const int slips = shorter.size() < 6 ? 0 : shorter.size() < 11 ? 1 : 2;
    // The first two tests only spare the slow third.
    return longer.size() - shorter.size() <= slips &&
           (first.letters ^ second.letters).count() <= 2U * slips && isWithinSlips(shorter, longer, slips);
}

void findSpellings(const Scenario& season, Problems& problems) {
    std::vector<Spelling> spellings;
    for (const Driver& driver : season.drivers) {
        Spelling spelling{foldName(driver.name.left(60)), foldName(driver.surname)};
        for (const QChar character : std::as_const(spelling.name)) {
            spelling.letters.set(character.unicode() % 32);
            spelling.digits += character.isDigit() ? QString(character) : QString();
        }
        spellings.push_back(spelling);
    }
    const QHash<QString, int> drivers = indexById(season.drivers);
    forEachSession(season, [&](int round, int, const Session& session) {
        for (const Entry& entry : session.results)
            spellings[drivers[entry.driver]].rounds.set(round);
    });
    for (int later = 0; later < season.drivers.size(); ++later) {
        const auto twin = std::find_if(spellings.begin(), spellings.begin() + later,
                                       std::bind_front(mayBeOnePerson, std::cref(spellings[later])));
        if (twin == spellings.begin() + later)
            continue;
        problems.push_back(
            warning("similar-names", Message::tr("Drivers"),
                    Message::tr("“%1” and “%2” never race together, and may be one driver. If so, merge them "
                                "under “Edit drivers”.")
                        .with(season.drivers[later].name, season.drivers[twin - spellings.begin()].name)));
        problems.back().anchor = {later};
    }
}

} // namespace

Problems findProblems(const Scenario& season) {
    Problems problems;
    findRepeats(season, problems);
    findSharedPositions(season, problems);
    findAbsences(season, problems);
    findUnknownNumbers(season, problems);
    findMissingWinners(season, problems);
    findDoubtfulPenalties(season, problems);
    findMissingPoles(season, problems);
    findMissingClasses(season, problems);
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.anchor.first(); });
    findSpellings(season, problems);
    return problems;
}

} // namespace playbench::championship
