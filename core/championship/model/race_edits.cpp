#include "core/championship/model/race_edits.h"

#include "core/championship/model/edits.h"
#include "core/championship/model/validation.h"
#include <set>

namespace playbench::championship {

QList<Driver> absentDrivers(const Scenario& season, const Session& session) {
    QSet<QString> entered;
    for (const Entry& entry : session.results)
        entered.insert(entry.driver);
    QList<Driver> absent = season.drivers;
    absent.removeIf([&entered](const Driver& driver) { return entered.contains(driver.id); });
    return absent;
}

void putResult(Session& session, int row, Entry entry) {
    if (row < session.results.size()) {
        session.results[row] = entry;
        return;
    }
    if (entry.bonus == 0)
        entry.position = nextPosition(session);
    else
        entry.status = "DNS";
    insertResult(session, entry);
}

std::optional<Problem> setPosition(Session& session, int row, Entry entry, const QString& text) {
    if (!text.isEmpty() && !parsePosition(text, entry))
        return error("bad-position", {}, notAPosition(text));
    if (row < session.results.size())
        takeResult(session, row);
    entry.position = std::min(entry.position, nextPosition(session));
    if (!text.isEmpty())
        insertResult(session, entry, text.contains('='));
    return std::nullopt;
}

int moveResult(Session& session, int row, Entry entry, int to) {
    if (row < session.results.size())
        takeResult(session, row);
    const int displaced = session.results.value(to).position;
    const bool staysRetired =
        displaced == 0 && !entry.status.isEmpty() && session.results.value(to - 1).position == 0;
    if (!staysRetired) {
        entry.position = displaced > 0 ? displaced : nextPosition(session);
        entry.status.clear();
    }
    return insertResult(session, entry);
}

void closeGaps(Session& session) {
    std::set<int> taken;
    for (const Entry& entry : std::as_const(session.results))
        taken.insert(entry.position);
    taken.insert(0);
    for (Entry& entry : session.results)
        entry.position = static_cast<int>(std::distance(taken.begin(), taken.find(entry.position)));
}

void addPointsPenalty(Scenario& season, int round, const Entry& entry, Fraction points, const QString& reason,
                      bool fromTeam) {
    season.rulings << Ruling{
        Title::Drivers, RulingAction::Adjust, entry.driver, season.rounds[round].id, -points, reason};
    if (fromTeam && !entry.team.isEmpty())
        season.rulings << Ruling{
            Title::Teams, RulingAction::Adjust, entry.team, season.rounds[round].id, -points, reason};
}

std::vector<std::pair<int, int>> doubtfulAbsences(const Scenario& season) {
    QList<int> races;
    QHash<QString, QSet<int>> racesOfDriver;
    for (int round = 0; round < season.rounds.size(); ++round) {
        if (!season.rounds[round].race.results.isEmpty())
            races << round;
        for (const Entry& entry : season.rounds[round].race.results)
            racesOfDriver[entry.driver].insert(round);
    }
    std::vector<std::pair<int, int>> absences;
    for (int driver = 0; driver < season.drivers.size(); ++driver) {
        const QSet<int> entered = racesOfDriver.value(season.drivers[driver].id);
        if (entered.isEmpty() || entered.size() != races.size() - 1)
            continue;
        const int missed = *std::ranges::find_if(races, [&](int round) { return !entered.contains(round); });
        if (!season.rounds[missed].absent.contains(season.drivers[driver].id))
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
