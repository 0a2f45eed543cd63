#pragma once

#include "core/championship/import/source.h"
#include "core/files/format.h"

namespace playbench::championship {

/// A reader is given one file or, for a database, all of them.
using SeasonFormat = Format<void(const TextFiles&, const ImportOptions&, Source&)>;

SeasonFormat jolpicaFormat();
SeasonFormat ergastFormat();
SeasonFormat f1dbFormat();
SeasonFormat examFormat();
SeasonFormat iRacingFormat();
SeasonFormat iRacingJsonFormat();
SeasonFormat rFactorFormat();
SeasonFormat f1GameFormat();
SeasonFormat assettoFormat();
SeasonFormat competizioneFormat();
SeasonFormat openF1Format();
SeasonFormat gridFormat();
SeasonFormat rosterFormat();
SeasonFormat resultsFormat();
/// It has no reader: an order means nothing without the season that it is entered in.
SeasonFormat orderFormat();
/// Likewise, and it is never recognised: it looks just like an order.
SeasonFormat calendarFormat();

const SheetFields& tidyFields();
bool hasNames(const SheetHeader& header);
bool hasRaces(const SheetHeader& header);

/// What a format that is a table of results knows better than its headings do.
struct TableHints {
    ColumnChoices columns; ///< The user's own come first.
    QString race;          ///< For a single race. Empty for the file's name.
    std::function<void(const Sheet&, const SheetRow&, SourceResult&)> amend;
    bool isRoster = false;
    std::optional<SessionType> session;
};
/// One result a row, or one driver a row.
void readTable(const TextFile& file, const ImportOptions& options, Source& source,
               const TableHints& hints = {});
/// The columns of a table with no headings, going by what they hold. Empty when it seems to have headings.
ColumnChoices guessColumns(const TextFile& file);

/// "Round 3", for a race that was pasted. `round` counts from 0.
QString numberedRoundName(int round);
/// Ids are often slugs: "juan-manuel-fangio".
QString nameFromSlug(const QString& slug);

} // namespace playbench::championship
