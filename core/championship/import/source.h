#pragma once

#include "core/championship/scenario.h"
#include "core/common/kind.h"

/// Every format is first read into a Source, from which one piece of code builds the season.
namespace playbench::championship::detail {

/// A result as its file has it, with names in place of ids.
struct SourceResult {
    QString file;
    int line = 0;
    int season = 0; ///< 0 when not stated, like `round`.
    int round = 0;
    QString race;
    SessionType session = SessionType::Race;
    Entry entry; ///< Its `driver` and `team` hold names.
    QString givenName;
    QString surname;
    QString country;
    std::optional<Fraction> scale;
    std::optional<Fraction> points; ///< The source's own, never used for scoring.
};

struct Source {
    std::vector<SourceResult> results;
    Problems problems;
};

/// The season that the settings choose, with its points system, scales and rulings.
Result<Scenario> buildSeason(const Source& source, const QString& name, const Settings& settings);

const SheetFields& tidyFields();
/// One result a row.
void readTidy(const TextFile& file, const ColumnChoices& choices, Source& source);

/// Adds the year's real scales and rulings. `statedScales` are the rounds whose scale the source gave.
void applyHistory(Scenario& season, const QSet<int>& statedScales, Problems& problems);

} // namespace playbench::championship::detail
