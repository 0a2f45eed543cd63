#pragma once

#include "core/championship/model/points_system.h"

#include <QMap>
#include <QSet>

namespace playbench::championship {

inline constexpr int maxResults = 200'000;
inline constexpr int maxRulings = 1'000;
inline constexpr int maxSessions = 50; ///< In one round.
inline constexpr int maxLicencePoints = 100;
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

    QString carClass; ///< What a new result starts with. Empty for none.
    bool isReserve = false;
    bool hasLeft = false; ///< Their results stand, and no more are expected.

    /// Who they are to each sim, such as "steam:3f9a…", whatever they call themselves that week.
    QStringList simIds;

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
/// Team: the driver gets none.
enum class Eligibility { Yes, No, Skip, Driver, Team };
const Tokens& eligibilityTokens();

enum class PenaltyKind { Time, Places, Retirement, Disqualification, Warning };
const Tokens& penaltyKindTokens();

/// A decision on one result, which may change its session's order. One that takes points is a Ruling.
struct Penalty {
    PenaltyKind kind = PenaltyKind::Time;
    Fraction value; ///< Seconds, or places.
    QString reason;
    QJsonObject unknown;

    int licencePoints = 0;
    bool isOverturned = false; ///< It stays on record, and has no effect.
    /// What a time penalty cost, as the stewards gave it for a race with no times.
    std::optional<int> placesLost;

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

    QString carClass; ///< Empty for none.

    bool operator==(const Entry&) const = default;
};

/// Only a race has a pole, a fastest lap and a win. A qualifying gives pole for the next race of its round.
enum class SessionType { Race, Sprint, Qualifying };
const Tokens& sessionTokens();

struct Session {
    QList<Entry> results; ///< Empty until it is run.
    Fraction scale = 1;
    QJsonObject unknown;

    SessionType type = SessionType::Race;
    QString name;                        ///< Empty to go by its type, as "Sprint" or "Race 2".
    std::optional<PointsByPlace> points; ///< For drivers and teams, in place of the points system's.
    bool isByClass = false; ///< Each class has its own positions from 1, so there is no overall order.
    bool isSatOut = false;  ///< Only in one class's view of a season: it was run without that class.

    bool operator==(const Session&) const = default;
};

struct Round {
    QString id;
    QString name;
    QList<Session> sessions{Session()}; ///< In the order that they are run. At least one is a race.
    QJsonObject unknown;
    QStringList absent; ///< The drivers who are known to have missed it.
    bool isNeverDropped = false;
    QMap<QString, QString> seats; ///< The team that each reserve drives for in this round, by id.

    /// Its only race, or the last of several.
    [[nodiscard]] const Session& race() const;
    [[nodiscard]] Session& race();
    [[nodiscard]] bool hasResults() const;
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

    int licencePoints = 0;
    bool isOverturned = false; ///< It stays on record, and has no effect.
    QString carClass;          ///< The one class in whose standings it applies. Empty for all.

    bool operator==(const Ruling&) const = default;
};

struct Scenario {
    QString name;
    int year = 0; ///< 0 when it has none.
    PointsSystem ownSystem;
    PointsSystem system; ///< The one that scores it: its own, or another that is being tried.
    QList<Driver> drivers;
    QList<Team> teams;
    QList<Round> rounds;
    QList<Ruling> rulings;
    QJsonObject unknown;
    QString logo; ///< A PNG in base64, or empty.

    /// Points that were typed and are neither of the two above, kept so that trying a year does not lose
    /// them.
    std::optional<PointsSystem> spareSystem;
    /// For a real Formula 1 season, its `fingerprintOf` as it was imported. Empty for a league.
    QString realFingerprint;
    /// For results that give no status: the percentage of the winner's laps that a car needs to be
    /// classified. The first import that needs it asks.
    std::optional<int> classifiedShare;
    /// Nobody has said that these rounds are all, so nobody is named champion.
    bool isCalendarOpen = false;

    bool operator==(const Scenario&) const = default;
};

/// Calls `visit(round, index, session)` in the order that they are run. Both numbers count from 0.
template <class Visit>
void forEachSession(const Scenario& season, Visit visit) {
    for (int round = 0; round < season.rounds.size(); ++round)
        for (int index = 0; index < season.rounds[round].sessions.size(); ++index)
            visit(round, index, season.rounds[round].sessions[index]);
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

template <class Item>
QStringList namesOf(const QList<Item>& items) {
    QStringList names;
    for (const Item& item : items)
        names << item.name;
    return names;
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
} // namespace playbench::championship
