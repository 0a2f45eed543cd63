#include "core/championship/model/sessions.h"

#include <algorithm>

namespace playbench::championship {

int findSession(const Round& round, SessionType type, int ordinal) {
    for (int index = 0; index < round.sessions.size(); ++index)
        if (round.sessions[index].type == type && --ordinal == 0)
            return index;
    return -1;
}

int ensureSession(Round& round, SessionType type, int ordinal) {
    while (countSessions(round, type) < ordinal)
        addSession(round, type);
    return findSession(round, type, ordinal);
}

int ordinalOf(const Round& round, int session) {
    const auto first = round.sessions.begin();
    return static_cast<int>(
        std::ranges::count(first, first + session + 1, first[session].type, &Session::type));
}

int countSessions(const Round& round, SessionType type) {
    return static_cast<int>(std::ranges::count(round.sessions, type, &Session::type));
}

int addSession(Round& round, SessionType type) {
    const int races = countSessions(round, SessionType::Race);
    int index = static_cast<int>(round.sessions.size());
    if (type == SessionType::Sprint)
        index = findSession(round, SessionType::Race, races);
    if (type == SessionType::Qualifying) {
        int race = 1;
        while (race < races && qualifyingFor(round, findSession(round, SessionType::Race, race)) >= 0)
            ++race;
        index = findSession(round, SessionType::Race, race);
    }
    round.sessions.insert(index, Session{.type = type});
    return index;
}

QList<Session> racesOf(const Round& round) {
    QList<Session> races = round.sessions;
    races.removeIf([](const Session& session) { return session.type != SessionType::Race; });
    return races;
}

QString sessionKey(SessionType type, int ordinal) {
    return tokenOf(sessionTokens(), type).id + (ordinal > 1 ? QString::number(ordinal) : QString());
}

Message sessionName(const Round& round, int session) {
    const Session& named = round.sessions[session];
    if (!named.name.isEmpty())
        return Message::verbatim(named.name);
    const Message& type = tokenOf(sessionTokens(), named.type).label;
    return countSessions(round, named.type) == 1 ? type
                                                 : Message::tr("%1 %2").with(type, ordinalOf(round, session));
}

Message raceName(const Round& round, int session) {
    if (countSessions(round, round.sessions[session].type) == 1)
        return Message::verbatim(round.name);
    return Message::tr("%1: %2").with(round.name, sessionName(round, session));
}

Message describeRound(const Scenario& season, int round) {
    const QString& name = season.rounds[round].name;
    // A round that nobody has named is called just that.
    const Message number = Message::tr("Round %1").with(round + 1);
    return name == number.english() || name == number.translated()
               ? number
               : Message::tr("Round %1 (%2)").with(round + 1, name);
}

Message describeSession(const Scenario& season, int round, int session) {
    const Round& whole = season.rounds[round];
    const Session& part = whole.sessions[session];
    const bool isOnlyOne = countSessions(whole, part.type) == 1;
    if (isOnlyOne && part.type == SessionType::Race)
        return describeRound(season, round);
    if (isOnlyOne && part.type == SessionType::Sprint && part.name.isEmpty())
        return Message::tr("Round %1 (%2), sprint").with(round + 1, whole.name);
    return Message::tr("%1, %2").with(describeRound(season, round), sessionName(whole, session));
}

int qualifyingFor(const Round& round, int race) {
    if (round.sessions[race].type != SessionType::Race)
        return -1;
    for (int index = race - 1; index >= 0 && round.sessions[index].type != SessionType::Race; --index)
        if (round.sessions[index].type == SessionType::Qualifying)
            return index;
    return -1;
}

bool takesPoleFromQualifying(const Round& round, int race) {
    const int qualifying = qualifyingFor(round, race);
    return qualifying >= 0 && !round.sessions[qualifying].results.isEmpty();
}

bool givesPole(const Round& round, int session) {
    for (int later = session + 1; later < round.sessions.size(); ++later)
        if (qualifyingFor(round, later) == session)
            return true;
    return false;
}

bool hasPole(const Round& round, int session, const Entry& entry) {
    if (!takesPoleFromQualifying(round, session))
        return entry.pole;
    return std::ranges::any_of(
        round.sessions[qualifyingFor(round, session)].results,
        [&entry](const Entry& lap) { return lap.position == 1 && lap.driver == entry.driver; });
}

bool isAwaited(const Round& round, int session) {
    const Session& own = round.sessions[session];
    if (!own.results.isEmpty() || own.isSatOut)
        return false;
    const auto isRaceRun = [](const Session& later) {
        return later.type == SessionType::Race && !later.results.isEmpty();
    };
    return own.type == SessionType::Race ||
           std::none_of(round.sessions.begin() + session, round.sessions.end(), isRaceRun);
}

} // namespace playbench::championship
