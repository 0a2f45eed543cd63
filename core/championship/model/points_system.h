#pragma once

#include "core/common/result.h"

#include <QJsonObject>

namespace playbench::championship {

/// These bounds keep every exact total within 64 bits.
inline constexpr int maxPoints = 1'000;
inline constexpr int maxScale = 10;
inline constexpr int maxPayingPlaces = 100;
inline constexpr int maxRounds = 500;
inline constexpr int maxDrivers = 2'000;

/// What the drivers of one car get: equal parts; the same, for a driver's best car only; or nothing.
enum class SharedDrive { Split, SplitBest, None };
enum class TeamCars { All, Best };
/// Most wins, then seconds, and so on: over all places, or over those that pay points.
enum class TieBreak { Countback, Scoring };
const Tokens& sharedDriveTokens();
const Tokens& teamCarsTokens();
const Tokens& tieBreakTokens();

using PointsByPlace = QList<Fraction>;

/// The best `best` of the next `rounds` rounds count. The last block runs to the season's end.
struct ResultsBlock {
    int best = 0;
    int rounds = 0;

    bool operator==(const ResultsBlock&) const = default;
};

/// Empty when every round counts.
using BestResults = QList<ResultsBlock>;

struct PointsSystem {
    QString name; ///< "exercise", a year, or empty for the user's own.
    PointsByPlace racePoints;
    PointsByPlace sprintPoints;
    PointsByPlace teamPoints; ///< Empty when there is no teams' title.
    Fraction fastestLapPoints;
    int fastestLapMaxPosition = 0; ///< 0 when even a retirement scores.
    bool teamFastestLap = false;
    Fraction polePoints; ///< For drivers only, like `dropWorst`.
    BestResults bestResults;
    BestResults teamBestResults;
    int dropWorst = 0;
    SharedDrive sharedDrive = SharedDrive::Split;
    TeamCars teamCars = TeamCars::All;
    TieBreak tieBreak = TieBreak::Countback;
    TieBreak teamTieBreak = TieBreak::Countback;
    QJsonObject unknown;
    int dropFrom = 0; ///< The round, from 1, until which `dropWorst` waits. 0 for no wait.

    bool operator==(const PointsSystem&) const = default;
};

/// Whether two systems differ in name at most.
bool scoresAlike(PointsSystem left, const PointsSystem& right);
/// These race points for drivers and all of a team's cars, countback, and nothing else.
PointsSystem plainSystem(const PointsByPlace& points);
PointsSystem exerciseSystem();

/// One for each season from 1950, oldest first.
const std::vector<PointsSystem>& presets();
/// A later year takes the newest preset, with a note. Like the parsers below, it names no place.
Result<PointsSystem> presetFor(int year);

/// "exercise", a year, or a list such as "10,6,4".
Result<PointsSystem> parseSystem(const QString& text);
/// "25 18 15", "25, 18, 15" or "12,5; 9".
Result<PointsByPlace> parsePoints(const QString& text);
/// "11", or "5/6 4/5" for the best 5 of the first 6 rounds and the best 4 of the rest.
Result<BestResults> parseBestResults(const QString& text);
QString formatPoints(const PointsByPlace& points);
QString formatBestResults(const BestResults& blocks);

/// A number with at most two decimals, as points and scales are.
Result<Fraction> parseAmount(const QString& text, int least, int most);

} // namespace playbench::championship
