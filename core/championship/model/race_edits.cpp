#include "core/championship/model/race_edits.h"

#include "core/championship/model/classes.h"
#include "core/championship/model/edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/model/validation.h"
#include "core/championship/rules/standings.h"
#include <set>

namespace playbench::championship {

QList<Driver> absentDrivers(const Scenario& season, const Session& session) {
    QSet<QString> entered;
    for (const Entry& entry : session.results)
        entered.insert(entry.driver);
    QList<Driver> absent = season.drivers;
    absent.removeIf(
        [&entered](const Driver& driver) { return driver.hasLeft || entered.contains(driver.id); });
    return absent;
}

QList<Driver> expectedDrivers(const Scenario& season, int round) {
    constexpr int recentRounds = 3;
    const int run = roundsRun(season);
    QSet<QString> recent;
    forEachSession(season, [&](int each, int, const Session& session) {
        for (const Entry& entry : each >= run - recentRounds ? session.results : QList<Entry>())
            recent << entry.driver;
    });
    QList<Driver> expected;
    for (const Standing& standing : standings(season, Title::Drivers)) {
        const Driver& driver = season.drivers[standing.index];
        const bool isRegular =
            !driver.isReserve && !driver.hasLeft && (run == 0 || recent.contains(driver.id));
        if (isRegular || season.rounds[round].seats.contains(driver.id))
            expected << driver;
    }
    return expected;
}

void putResult(Session& session, int row, Entry entry) {
    if (row < session.results.size()) {
        session.results[row] = entry;
        return;
    }
    if (entry.bonus == 0)
        entry.position = nextPosition(session, entry);
    else
        entry.status = "DNS";
    insertResult(session, entry);
}

std::optional<Problem> setPosition(Session& session, int row, Entry entry, const QString& text) {
    if (!text.isEmpty() && !parsePosition(text, entry))
        return error("bad-position", {}, notAPosition(text));
    if (row < session.results.size())
        takeResult(session, row);
    entry.position = std::min(entry.position, nextPosition(session, entry));
    if (!text.isEmpty())
        insertResult(session, entry, text.contains('='));
    return std::nullopt;
}

int moveResult(Session& session, int row, Entry entry, int to) {
    if (row < session.results.size())
        takeResult(session, row);
    int displaced = session.results.value(to).position;
    // Dragged into another class, it stops at the near end of its own.
    if (to < session.results.size() && !areRanked(session, entry, session.results.at(to))) {
        const bool isAboveItsClass =
            std::ranges::count(session.results.mid(to), entry.carClass, &Entry::carClass) > 0;
        displaced = isAboveItsClass ? 1 : 0;
    }
    const bool staysRetired =
        displaced == 0 && !entry.status.isEmpty() && session.results.value(to - 1).position == 0;
    if (!staysRetired) {
        entry.position = displaced > 0 ? displaced : nextPosition(session, entry);
        entry.status.clear();
    }
    return insertResult(session, entry);
}

void closeGaps(Session& session) {
    const auto orderOf = [&session](const Entry& entry) {
        return session.isByClass ? entry.carClass : QString();
    };
    QHash<QString, std::set<int>> taken;
    for (const Entry& entry : std::as_const(session.results))
        taken[orderOf(entry)].insert({0, entry.position});
    for (Entry& entry : session.results) {
        const std::set<int>& places = taken[orderOf(entry)];
        entry.position = static_cast<int>(std::distance(places.begin(), places.find(entry.position)));
    }
}

void setClass(Session& session, int row, Entry entry, const QString& carClass) {
    if (entry.carClass == carClass)
        return;
    entry.carClass = carClass;
    if (!session.isByClass || row >= session.results.size())
        return putResult(session, row, entry);
    takeResult(session, row);
    entry.position = entry.position > 0 ? nextPosition(session, entry) : 0;
    insertResult(session, entry);
}

void addPointsPenalty(Scenario& season, int round, const Entry& entry, Fraction points, const QString& reason,
                      bool fromTeam, int licencePoints) {
    Ruling ruling{.subject = entry.driver,
                  .round = season.rounds[round].id,
                  .value = -points,
                  .reason = reason,
                  .licencePoints = licencePoints,
                  .carClass = entry.carClass};
    season.rulings << ruling;
    if (!fromTeam || entry.team.isEmpty())
        return;
    ruling.title = Title::Teams;
    ruling.subject = entry.team;
    ruling.licencePoints = 0;
    season.rulings << ruling;
}

std::vector<std::pair<int, int>> doubtfulAbsences(const Scenario& season) {
    QList<int> races;
    QHash<QString, QSet<int>> racesOfDriver;
    for (int round = 0; round < season.rounds.size(); ++round) {
        for (const Session& race : racesOf(season.rounds[round])) {
            if (!race.results.isEmpty() && !races.endsWith(round))
                races << round;
            for (const Entry& entry : race.results)
                racesOfDriver[entry.driver].insert(round);
        }
    }
    std::vector<std::pair<int, int>> absences;
    for (int driver = 0; driver < season.drivers.size(); ++driver) {
        const QSet<int> entered = racesOfDriver.value(season.drivers[driver].id);
        if (entered.isEmpty() || entered.size() != races.size() - 1)
            continue;
        const int missed = *std::ranges::find_if(races, [&](int round) { return !entered.contains(round); });
        const Driver& missing = season.drivers[driver];
        const Round& round = season.rounds[missed];
        const bool isReplaced = !missing.team.isEmpty() && round.seats.values().contains(missing.team);
        if (!missing.isReserve && !missing.hasLeft && !isReplaced && !round.absent.contains(missing.id))
            absences.emplace_back(driver, missed);
    }
    return absences;
}

void putRuling(Scenario& season, int row, Ruling ruling) {
    Q_ASSERT(row >= 0 && row <= season.rulings.size());
    if (ruling.subject.isEmpty() && needsSubject(ruling.action))
        ruling.subject =
            ruling.title == Title::Drivers ? season.drivers.value(0).id : season.teams.value(0).id;
    if (ruling.round.isEmpty() && row == season.rulings.size())
        ruling.round = season.rounds.value(std::max(0, roundsRun(season) - 1)).id;
    if (ruling.round.isEmpty() && needsRound(ruling.action))
        ruling.round = season.rounds.value(0).id;
    season.rulings.resize(std::max<qsizetype>(season.rulings.size(), row + 1));
    season.rulings[row] = ruling;
}

} // namespace playbench::championship
