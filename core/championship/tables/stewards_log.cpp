#include "core/championship/tables/stewards_log.h"

#include "core/championship/model/sessions.h"
#include "core/championship/model/subject.h"
#include "core/championship/rules/penalties.h"
#include "core/championship/rules/remarks.h"
#include "core/championship/tables/tables.h"

namespace playbench::championship {
namespace {

struct LogLine {
    Subject subject; ///< With no round for a ruling that waits for the season's end.
    Message decision;
    QString reason;
    int licencePoints = 0;
    bool isOverturned = false;
};

/// The log has columns of its own for the reason and the outcome.
template <class Decision>
LogLine lineFor(const Subject& subject, Decision decision, Message (*describe)(const Decision&)) {
    const QString reason = std::exchange(decision.reason, {});
    const bool isOverturned = std::exchange(decision.isOverturned, false);
    return {subject, describe(decision), reason, decision.licencePoints, isOverturned};
}

std::vector<LogLine> logOf(const Scenario& season, int afterRound) {
    std::vector<LogLine> log;
    forEachSession(season, [&](int round, int index, const Session& session) {
        for (int row = 0; row < session.results.size(); ++row) {
            const Entry& entry = session.results[row];
            for (const Penalty& penalty : entry.penalties)
                log.push_back(
                    lineFor({entry.driver, entry.team, round, index, row}, penalty, describePenalty));
            if (entry.bonus.numerator() < 0)
                log.push_back(lineFor({entry.driver, entry.team, round, index, row},
                                      Ruling{.value = entry.bonus}, describeRuling));
        }
    });
    for (const Ruling& ruling : season.rulings) {
        Subject subject;
        (ruling.title == Title::Drivers ? subject.driver : subject.team) = ruling.subject;
        if (const int round = indexOfId(season.rounds, ruling.round); round >= 0)
            subject.round = round;
        log.push_back(lineFor(subject, ruling, describeRuling));
    }
    if (afterRound < roundsRun(season))
        std::erase_if(log, [afterRound](const LogLine& line) {
            return line.subject.round.value_or(maxRounds) >= afterRound;
        });
    std::ranges::stable_sort(log, {},
                             [](const LogLine& line) { return line.subject.round.value_or(maxRounds); });
    return log;
}

} // namespace

Table penaltiesTable(const Scenario& season, int afterRound) {
    const Token stands{"stands", Message::tr("Stands")};
    const Token overturned{"overturned", Message::tr("Overturned")};
    QHash<QString, int> licences;
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const LogLine& line : logOf(season, afterRound)) {
        const Subject& subject = line.subject;
        Cell race;
        Cell session;
        if (subject.result) {
            const Round& round = season.rounds[*subject.round];
            race = raceName(round, subject.session);
            session = tokenOf(sessionTokens(), round.sessions[subject.session].type);
        } else if (subject.round) {
            race = season.rounds[*subject.round].name;
        }
        int& total = licences[subject.driver.isEmpty() ? "team " + subject.team : subject.driver];
        total += line.isOverturned ? 0 : line.licencePoints;
        rows.push_back({subject.round ? Cell(*subject.round + 1) : Cell(), race, session,
                        nameOfId(season.drivers, subject.driver), nameOfId(season.teams, subject.team),
                        line.decision, line.reason, line.licencePoints, total,
                        line.isOverturned ? overturned : stands});
        subjects.push_back(subject);
    }
    Table table = makeTable(columnsNamed({"round", "race", "session", "driver", "team", "decision", "reason",
                                          "licence_points", "licence_total", "status"}),
                            std::move(rows));
    if (table.rowCount == 0)
        table.note = Message::tr("The stewards have decided nothing yet.");
    return withSubjects(std::move(table), std::move(subjects));
}

} // namespace playbench::championship
