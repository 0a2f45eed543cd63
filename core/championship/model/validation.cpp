#include "core/championship/model/validation.h"

#include "core/championship/model/edits.h"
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
    for (const Ruling& ruling : scenario.rulings)
        check.add(rulingMistake(ruling));
    forEachSession(scenario, [&check](int, SessionType, const Session& session) {
        for (const Entry& entry : session.results)
            if (!entry.penalties.isEmpty())
                check.atMost(entry.penalties.size(), maxPenalties, Message::tr("penalties on one result"));
    });
    return check.problems();
}

} // namespace playbench::championship
