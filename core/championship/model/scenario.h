#pragma once

#include "core/championship/model/points_system.h"

#include <QSet>

namespace playbench::championship {

inline constexpr int maxResults = 200'000;
inline constexpr int maxRulings = 1'000;
inline constexpr int maxYear = 9'999;

/// Results and rulings refer to drivers, teams and rounds by `id`, so renaming breaks nothing.
struct Driver {
    QString id;
    QString name;
    QString givenName;
    QString surname;
    QString country;
    QString number; ///< With `team`, what a new result starts with.
    QString team;
    QJsonObject unknown;
    QStringList aliases; ///< What other sources call them. Imports understand these.

    bool operator==(const Driver&) const = default;
};

struct Team {
    QString id;
    QString name;
    QString colour; ///< "#rrggbb", or empty to have one chosen.
    QJsonObject unknown;
    QStringList aliases;

    bool operator==(const Team&) const = default;
};

/// No: no points, and nobody moves up. Skip: no points, and those behind move up. Driver: the team gets none.
enum class Eligibility { Yes, No, Skip, Driver };
const Tokens& eligibilityTokens();

enum class PenaltyKind { Time, Places, Retirement, Disqualification };
const Tokens& penaltyKindTokens();

/// A decision that changes a session's order. One that takes points is a Ruling.
struct Penalty {
    PenaltyKind kind = PenaltyKind::Time;
    Fraction value; ///< Seconds, or places.
    QString reason;
    QJsonObject unknown;

    bool operator==(const Penalty&) const = default;
};

/// One driver's result in one session. Entries with one position share a car.
struct Entry {
    QString driver;
    QString team; ///< Empty for none.
    QString number;
    int position = 0; ///< 0 when there is a status instead.
    QString status;   ///< "DNF", "DSQ" and so on.
    bool fastestLap = false;
    bool pole = false;
    Eligibility eligible = Eligibility::Yes;
    Fraction bonus; ///< Negative for a penalty, which is never dropped with its round.
    QJsonObject unknown;
    QString time;             ///< "45:39.054", "+3.21" or "+1 lap", before any penalty. May be empty.
    QList<Penalty> penalties; ///< `position` and `status` are as these leave them.
    QString finished;         ///< With penalties, the position or status before them.

    bool operator==(const Entry&) const = default;
};

enum class SessionType { Race, Sprint };
const Tokens& sessionTokens();

struct Session {
    QList<Entry> results; ///< Empty until it is run.
    Fraction scale = 1;
    QJsonObject unknown;

    bool operator==(const Session&) const = default;
};

struct Round {
    QString id;
    QString name;
    Session race;
    std::optional<Session> sprint;
    QJsonObject unknown;
    QStringList absent; ///< The drivers who are known to have missed it.

    /// Null for the sprint of a round that has none.
    [[nodiscard]] const Session* session(SessionType type) const;
    [[nodiscard]] bool hasResults() const {
        return !race.results.isEmpty() || (sprint && !sprint->results.isEmpty());
    }
    bool operator==(const Round&) const = default;
};

enum class Title { Drivers, Teams };
const Tokens& titleTokens();

/// Exclude: no points, no place. Unrank: points stand, no place. Reset: the rounds up to this one stop
/// counting from the next on. Void: this round gives no points.
enum class RulingAction { Adjust, Exclude, Unrank, Reset, Void };
const Tokens& rulingActionTokens();

struct Ruling {
    Title title = Title::Drivers;
    RulingAction action = RulingAction::Adjust;
    QString subject; ///< A driver's or team's id. Empty voids the round for all.
    QString round;   ///< Empty: it applies once the season is over.
    Fraction value;
    QString reason;
    QJsonObject unknown;

    bool operator==(const Ruling&) const = default;
};

struct Scenario {
    QString name;
    int year = 0; ///< 0 when it has none.
    PointsSystem ownSystem;
    PointsSystem system; ///< The one that scores it, which the user may have changed.
    QList<Driver> drivers;
    QList<Team> teams;
    QList<Round> rounds;
    QList<Ruling> rulings;
    QJsonObject unknown;
    QString logo; ///< A PNG in base64, or empty.

    bool operator==(const Scenario&) const = default;
};

/// Calls `visit(round, type, session)` in the order that they are run, with rounds from 0.
template <class Visit>
void forEachSession(const Scenario& season, Visit visit) {
    for (int round = 0; round < season.rounds.size(); ++round)
        for (const SessionType type : {SessionType::Sprint, SessionType::Race})
            if (const Session* session = season.rounds[round].session(type))
                visit(round, type, *session);
}

/// The index of the driver, team or round with this id, or -1.
template <class Item>
int indexOfId(const QList<Item>& items, const QString& id) {
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

template <class Item>
QHash<QString, int> indexById(const QList<Item>& items) {
    QHash<QString, int> indexes;
    for (int index = 0; index < items.size(); ++index)
        indexes.insert(items[index].id, index);
    return indexes;
}

/// Empty when no item has the id.
template <class Item>
QString nameOfId(const QList<Item>& items, const QString& id) {
    const int index = indexOfId(items, id);
    return index < 0 ? QString() : items[index].name;
}

/// A readable id made from `name`, which none of the ids in `taken` has.
QString freshId(const QString& name, const QHash<QString, int>& taken);

/// Sets the name, and splits it into a given name and a surname: "Paul di Resta" ends in "di Resta".
void rename(Driver& driver, const QString& name);

/// Reads "3", "3rd", "P3" or a status such as "Ret" into the entry. False when it is neither.
bool parsePosition(const QString& text, Entry& entry);
Message notAPosition(const QString& text);
/// The position, or the status.
Cell positionCell(const Entry& entry);
/// The statuses that parsePosition gives.
const QStringList& knownStatuses();

/// How many rounds there are up to the last one with any result.
int roundsRun(const Scenario& season);
/// "Round 9 (Alemania)", with the sprint named where it is meant. `round` counts from 0.
Message describeSession(const Scenario& season, int round, SessionType type);

} // namespace playbench::championship
