#include "core/championship/import/destination.h"

#include "core/championship/import/import.h"
#include "core/championship/model/calendar.h"
#include "core/championship/model/edits.h"
#include "core/championship/model/sessions.h"
#include "core/common/names.h"
#include "core/files/preview.h"

namespace playbench::championship {
namespace {

/// Every session that the round has, and one more race. `usual` is first.
std::vector<Destination> sessionChoices(const Round& round, Destination usual) {
    std::vector<Destination> choices{usual};
    for (const SessionType type : {SessionType::Race, SessionType::Sprint, SessionType::Qualifying}) {
        const int count = std::max(1, countSessions(round, type) + (type == SessionType::Race ? 1 : 0));
        for (int ordinal = 1; ordinal <= count; ++ordinal)
            if (type != usual.type || ordinal != usual.ordinal)
                choices.push_back({usual.round, type, ordinal});
    }
    return choices;
}

} // namespace

Destination nextRace(const Scenario& season) {
    Destination next{nextRound(season)};
    const QList<Session> races = racesOf(season.rounds.value(next.round));
    while (next.ordinal < races.size() && !races[next.ordinal - 1].results.isEmpty())
        ++next.ordinal;
    return next;
}

Result<int> roundOf(const Scenario& season, int usual, const ImportOptions& options) {
    const int rounds = std::max(static_cast<int>(season.rounds.size()), usual);
    Question question{Question::Topic::Setting, "round", {}, Message::tr("Round")};
    for (int index = -1; index <= rounds; ++index) {
        const int round = index < 0 ? usual : index;
        if (index == usual)
            continue;
        question.choices << QString::number(round + 1);
        question.choiceLabels.push_back(round >= season.rounds.size()
                                            ? Message::tr("%1: a new round").with(round + 1)
                                            : (season.rounds[round].hasResults()
                                                   ? Message::tr("%1: %2, already run")
                                                   : Message::tr("%1: %2"))
                                                  .with(round + 1, season.rounds[round].name));
    }
    if (!season.rounds.isEmpty())
        offer(options, question);
    SettingsReader settings(options.settings);
    const int round = settings.integer("round", 1, rounds + 1, usual + 1) - 1;
    return {round, settings.problems()};
}

Result<Destination> destinationOf(const Scenario& season, Destination usual, const ImportOptions& options) {
    const Result<int> chosenRound = roundOf(season, usual.round, options);
    if (!chosenRound)
        return chosenRound.problems();
    const int round = *chosenRound;
    SettingsReader settings(options.settings);
    if (round != usual.round)
        usual = {round, usual.type};

    const std::vector<Destination> choices = sessionChoices(season.rounds.value(round), usual);
    Question session{Question::Topic::Setting, "session", {}, Message::tr("Session")};
    for (const Destination& choice : choices) {
        const Message& type = tokenOf(sessionTokens(), choice.type).label;
        session.choices << sessionKey(choice.type, choice.ordinal);
        session.choiceLabels.push_back(choice.ordinal == 1 ? type
                                                           : Message::tr("%1 %2").with(type, choice.ordinal));
    }
    offer(options, session);
    const qsizetype chosen =
        settings.has("session") ? session.choices.indexOf(settings.text("session").toLower()) : 0;
    if (chosen < 0)
        settings.fail("session", notOneOf(settings.text("session"), session.choices));
    return {choices[std::max<qsizetype>(0, chosen)], settings.problems()};
}

} // namespace playbench::championship
