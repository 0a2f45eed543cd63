#pragma once

#include "core/championship/model/scenario.h"
#include "core/championship/rules/session_score.h"
#include "core/files/import_options.h"

/// Every format is first read into a Source, from which one piece of code builds the season.
namespace playbench::championship {

/// A result as its file has it, with names in place of ids.
struct SourceResult {
    QString file;
    int line = 0;
    int season = 0; ///< 0 when not stated, like `round`.
    int round = 0;
    QString race; ///< Several names under one `round` are that round's races.
    SessionType session = SessionType::Race;
    Entry entry; ///< Its `driver` and `team` hold names. With no driver, the roster says who has its number.
    QString givenName;
    QString surname;
    QString country;
    std::optional<Fraction> scale;
    std::optional<Fraction> points; ///< The source's own, never used for scoring.
    bool isLoose = false;           ///< Of a file that is one race, and does not say which round.
    bool isUnnamed = false;         ///< Of one race that was pasted, and so has no file to be named after.
    int input = 0;                  ///< Which of the files it is from. Their names may be the same.
    int laps = -1;                  ///< -1 when not stated.
    QString engine;
    QString simId;            ///< See Driver::simIds.
    bool isAnonymous = false; ///< Others go by its name, and nothing says which of them this is.
};

struct Source {
    std::vector<SourceResult> results;
    std::vector<SourceResult> roster;   ///< Drivers, with no race or position.
    std::vector<SourceResult> calendar; ///< Sessions, with no driver. They may not have been run.
    QMap<QString, Fraction> totals;     ///< The source's own, by driver, for checking.
    std::optional<PointsSystem> system; ///< When the format itself implies one.
    std::optional<int> classifiedShare; ///< The season's, or the user's answer. See Scenario.
    bool hasIds = false;                ///< It comes from a database, whose names have no slips.
    bool isAmongRaces = false; ///< The file being read comes with others, and so may be their sprints.
    bool mayBeSprints = false; ///< A lone file's name or points are those of sprints.
    bool statesFastestLaps = false;
    bool numbersRounds = true; ///< False when `round` only tells the order of columns or of a list.
    QMap<QString, std::pair<int, int>>
        pages; ///< For each of Jolpica's lists, the results read and those that exist.
    Problems problems;

    /// Readers stop here, to spare the memory, and buildSeason reports it.
    [[nodiscard]] bool isOverfull() const { return std::ssize(results) > maxResults; }
};

/// A source's own points, to the nearest hundredth. Nothing for what is no number, or far too large a one.
std::optional<Fraction> parseStatedPoints(const QString& text);

/// Gives each car that is laps behind its winner a time that says so.
void markLappedCars(std::vector<SourceResult>& results);

/// The season that the settings choose, with its points system, scales and rulings.
Result<Scenario> buildSeason(const Source& source, const QString& name, const Settings& settings,
                             bool mayBeEmpty, const Cancelled& cancelled = {});

/// Adds the year's real scales and rulings. `statedScales` are the rounds whose scale the source gave.
void applyHistory(Scenario& season, const QSet<int>& statedScales, Problems& problems);

/// The source's own points for one session, in the order of its results.
struct StatedPoints {
    int round = 0;
    int session = 0;
    PolePaid pole = PolePaid::ToMarked;
    std::vector<std::optional<Fraction>> points;
};

/// The preset that explains the most of the stated points, if it explains most of them and more than the
/// season's system does; failing that, a system made from them.
std::optional<PointsSystem> inferSystem(const Scenario& season, const std::vector<StatedPoints>& stated,
                                        bool statesFastestLaps, const Cancelled& cancelled = {});
/// The preset that gives every stated point, where the season's own system misses many: a what-if, exported.
std::optional<PointsSystem> otherYearsSystem(const Scenario& season, const std::vector<StatedPoints>& stated,
                                             const Cancelled& cancelled = {});
/// Where the season's system does not explain the stated points, tries a scale, a fastest lap or an
/// ineligible car. Reports what it inferred, and each result that still differs.
void explainPoints(Scenario& season, const std::vector<StatedPoints>& stated, bool statesFastestLaps,
                   Problems& problems, const Cancelled& cancelled = {});

/// A question for a season that would get one of that year's scales, but has another winner of that race.
std::optional<Problem> doubtAboutHistory(const Scenario& season, const Message& where);

} // namespace playbench::championship
