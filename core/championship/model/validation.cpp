#include "core/championship/model/validation.h"

#include "core/championship/model/edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/rules/penalties.h"
#include "core/common/validation.h"

#include <QRegularExpression>

namespace playbench::championship {

bool needsSubject(RulingAction action) {
    return action != RulingAction::Void;
}

bool needsRound(RulingAction action) {
    return action == RulingAction::Void || action == RulingAction::Reset;
}

std::optional<Problem> rulingMistake(const Ruling& ruling) {
    if (needsSubject(ruling.action) && ruling.subject.isEmpty())
        return error("missing-field", {}, Message::tr("This ruling needs a driver or team to be about."));
    if (needsRound(ruling.action) && ruling.round.isEmpty())
        return error("missing-field", {}, Message::tr("This ruling needs a round."));
    return std::nullopt;
}

std::optional<Problem> colourMistake(const QString& colour) {
    static const QRegularExpression hexColour(R"(\A(#[0-9a-fA-F]{6})?\z)");
    if (!colour.contains(hexColour))
        return error("bad-colour", {}, Message::tr("A colour is written like #ff8000."));
    return std::nullopt;
}

std::optional<Problem> numberMistake(const QString& number) {
    static const QRegularExpression signedNumber(R"(\A\s*[-+−–]\s*\d)");
    if (!number.isEmpty() && !number.front().isDigit() && number.contains(signedNumber))
        return error("bad-number", {},
                     Message::tr("“%1” is not a car number, which has no sign.").with(excerpt(number)));
    return std::nullopt;
}

Problems validate(const Scenario& scenario) {
    Validation check;
    check.add(sizeMistake(scenario));
    for (const Team& team : scenario.teams)
        check.add(colourMistake(team.colour));
    for (const Round& round : scenario.rounds)
        check.require(countSessions(round, SessionType::Race) > 0, "no-race",
                      Message::tr("A round needs a race."));
    for (const Ruling& ruling : scenario.rulings)
        check.add(rulingMistake(ruling));
    forEachSession(scenario, [&check](int, int, const Session& session) {
        for (const Entry& entry : session.results)
            if (!entry.penalties.isEmpty())
                check.atMost(entry.penalties.size(), maxPenalties, Message::tr("penalties on one result"));
    });
    return check.problems();
}

LongNames longNames(const Scenario& scenario) {
    LongNames names;
    names.check(scenario.name, Message::tr("The season's name"));
    for (const PointsSystem* system : {&scenario.system, &scenario.ownSystem})
        names.check(system->name, Message::tr("Points system"));
    for (int number = 0; const Driver& driver : scenario.drivers) {
        ++number;
        for (const QString* text : {&driver.name, &driver.givenName, &driver.surname, &driver.country,
                                    &driver.number, &driver.carClass})
            names.check(*text, Message::tr("Driver %1"), number);
        for (const QString& alias : driver.aliases)
            names.check(alias, Message::tr("Driver %1"), number);
    }
    for (int number = 0; const Team& team : scenario.teams) {
        names.check(team.name, Message::tr("Team %1"), ++number);
        for (const QString& alias : team.aliases)
            names.check(alias, Message::tr("Team %1"), number);
    }
    for (int number = 0; const Round& round : scenario.rounds)
        names.check(round.name, Message::tr("Round %1"), ++number);
    forEachSession(scenario, [&names](int round, int, const Session& session) {
        const Message place = Message::tr("Round %1");
        names.check(session.name, place, round + 1);
        for (const Entry& entry : session.results) {
            names.check(entry.number, place, round + 1);
            names.check(entry.carClass, place, round + 1);
            for (const Penalty& penalty : entry.penalties)
                names.check(penalty.reason, place, round + 1, maxRemarkLength);
        }
    });
    for (int number = 0; const Ruling& ruling : scenario.rulings)
        names.check(ruling.reason, Message::tr("Ruling %1"), ++number, maxRemarkLength);
    return names;
}

} // namespace playbench::championship
