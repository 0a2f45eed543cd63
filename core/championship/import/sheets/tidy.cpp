#include "core/championship/import/sheets/result_row.h"

#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/files/preview.h"

#include <set>
#include <span>

namespace playbench::championship {
namespace {

using namespace Qt::StringLiterals;

/// Going by the file's name or its points. That is only acted on when it comes with other files.
bool looksLikeSprints(const Sheet& sheet, std::span<const SourceResult> results) {
    const auto isPaidAs = [&](const PointsSystem& system) {
        return !system.sprintPoints.isEmpty() &&
               std::ranges::all_of(results, [&](const SourceResult& result) {
                   return result.points == system.sprintPoints.value(result.entry.position - 1);
               });
    };
    return stemOf(sheet.file).contains("sprint", Qt::CaseInsensitive) ||
           (results.size() > 1 && std::ranges::any_of(presets(), isPaidAs));
}

/// What the rows are when no column says: what the format or the user says, or else races.
SessionType sessionOfTable(const Sheet& sheet, std::span<const SourceResult> results, const TableHints& hints,
                           const ImportOptions& options, Source& source) {
    if (const QString chosen = options.settings.value("session"); !chosen.isEmpty() && !hints.session)
        return static_cast<SessionType>(findToken(sessionTokens(), chosen).value_or(0));
    if (hints.session)
        return *hints.session;
    if (columnOf(sheet.header, "Q1") >= 0 && columnOf(sheet.header, "Q2") >= 0 &&
        !sheet.header.has("points") && !sheet.header.has("status"))
        return SessionType::Qualifying;
    const bool isLike = looksLikeSprints(sheet, results);
    source.mayBeSprints |= isLike && !source.isAmongRaces;
    if (!isLike || !source.isAmongRaces)
        return SessionType::Race;
    source.problems.push_back(
        note("sprints", Message::verbatim(sheet.file),
             Message::tr("Read as the other files' sprints, going by its name or its points.")));
    return SessionType::Sprint;
}

/// Asks, if the column has anything in it.
PenaltyColumn meaningOfPenalties(const Sheet& sheet, const ImportOptions& options, Problems& problems) {
    static const Tokens meanings{{"included", Message::tr("Already in the times and the order")},
                                 {"seconds", Message::tr("Seconds, to be added")},
                                 {"points", Message::tr("Points, to be taken off")}};
    const auto isGiven = [&sheet](const SheetRow& row) {
        const QString cell = sheet.cell(row, u"penalty"_s);
        return !isMissing(cell) && parseStatedPoints(cell) != Fraction();
    };
    // The table `results` has these three, and its positions allow for its penalties.
    const bool isOwnExport =
        sheet.header.has("eligible") && sheet.header.has("scale") && sheet.header.has("bonus");
    if (isOwnExport)
        return PenaltyColumn::Own;
    if (!sheet.header.has("penalty") || std::ranges::none_of(sheet.rows, isGiven))
        return PenaltyColumn::Included;
    SettingsReader settings(options.settings);
    const PenaltyColumn meaning = settings.choice("penalties", meanings, PenaltyColumn::Included);
    append(problems, settings.problems());
    if (!settings.has("penalties"))
        problems.push_back(asking("which-penalties", sheet.where(sheet.header.row, "penalty"),
                                  Message::tr("Do the times and the order already include these penalties?"),
                                  settingQuestion("penalties", Message::tr("The penalties are"), meanings)));
    return meaning;
}

/// Drivers who come several times, beside a column that was not recognised.
bool mayHideResults(const Sheet& sheet) {
    QStringList drivers;
    for (const SheetRow& row : sheet.rows)
        drivers << sheet.cell(row, "driver") + sheet.cell(row, "driver_id") + sheet.cell(row, "given_name") +
                       sheet.cell(row, "surname");
    drivers.removeAll(QString());
    return drivers.removeDuplicates() > 0 && missingColumn(sheet, "position").question;
}

std::optional<Problem> lackedColumn(const Sheet& sheet, bool isRoster) {
    const SheetHeader& header = sheet.header;
    // Numbers alone will do where no column of words is left that could be the drivers.
    const auto isWord = [](const QString& cell) {
        return cell.size() > 1 && cell.front().isLetter() && !parseFlag(cell) && !isMissing(cell);
    };
    bool hasSpareWords = false;
    for (int column = 0; column < header.row.cells.size() && !sheet.rows.empty(); ++column)
        hasSpareWords |= header.columns.key(column).isEmpty() && !header.ignored.contains(column) &&
                         isWord(sheet.rows.front().cells.value(column));
    if (!hasNames(header) && (!header.has("number") || hasSpareWords || isRoster))
        return missingColumn(sheet, "driver");
    if (!header.has("position") && (!isRoster || mayHideResults(sheet)))
        return missingColumn(sheet, "position");
    // One race has one winner in each class, unless a car was shared.
    const auto isWinner = [&sheet](const SheetRow& row) {
        return parseInteger(sheet.cell(row, "position")) == 1;
    };
    QHash<QString, int> winnersByClass;
    int winners = 0;
    for (const SheetRow& row : sheet.rows)
        if (!isRoster && !hasRaces(header) && isWinner(row))
            winners = std::max(winners, ++winnersByClass[sheet.cell(row, "class")]);
    if (winners > 1 && (winners > 2 || !isWinner(sheet.rows[1]) || mayHideResults(sheet)))
        return missingColumn(sheet, "race");
    return std::nullopt;
}

/// Leaves the chosen season's rows, so that a slip in another cannot refuse them. With none chosen among
/// several, it leaves only their years in `source`, to be asked about, and returns false.
bool keepSeason(Sheet& sheet, const ImportOptions& options, Source& source) {
    const auto yearOf = [&sheet](const SheetRow& row) {
        return std::clamp<qint64>(parseInteger(sheet.cell(row, u"season"_s)).value_or(0), 0, maxYear);
    };
    std::set<qint64> years;
    for (const SheetRow& row : sheet.rows)
        years.insert(yearOf(row));
    years.erase(0);
    const qint64 wanted = parseInteger(options.settings.value("season")).value_or(0);
    if (years.contains(wanted))
        std::erase_if(sheet.rows,
                      [&](const SheetRow& row) { return yearOf(row) != 0 && yearOf(row) != wanted; });
    if (years.size() < 2 || years.contains(wanted))
        return true;
    for (const qint64 year : years)
        source.results.push_back({.season = static_cast<int>(year)});
    return false;
}

using SessionKey = std::tuple<int, int, QString, SessionType>;
SessionKey keyOf(const SourceResult& result) {
    return {result.season, result.round, result.race, result.session};
}

/// `results` are the sheet's rows, in order.
void markQuickest(const Sheet& sheet, std::span<SourceResult> results, Problems& problems,
                  const Cancelled& cancelled) {
    // Each class has its own.
    std::map<std::pair<SessionKey, QString>, std::pair<qint64, SourceResult*>> best;
    for (size_t row = 0; row < results.size() && !isCancelled(cancelled); ++row)
        if (const auto time = parseLapTime(sheet.cell(sheet.rows[row], u"fastest_lap"_s));
            time && results[row].entry.status != u"DSQ")
            if (auto& holder = best[{keyOf(results[row]), results[row].entry.carClass}];
                !holder.second || *time < holder.first)
                holder = {*time, &results[row]};
    for (const auto& [session, holder] : best)
        holder.second->entry.fastestLap = true;
    if (best.empty() && results.front().session != SessionType::Qualifying)
        problems.push_back(
            warning("skipped-column", sheet.where(sheet.header.row, "fastest_lap"),
                    Message::tr("It holds neither yes and no nor lap times, and was skipped.")));
}

/// With no position, a driver is not classified. A session in which nobody has one is still to be run.
void settleBlanks(std::vector<SourceResult>& results, Source& source) {
    const auto isBlank = [](const SourceResult& result) {
        return result.entry.position == 0 && result.entry.status.isEmpty();
    };
    if (std::ranges::none_of(results, isBlank))
        return;
    std::set<SessionKey> run;
    for (const SourceResult& result : results)
        if (!isBlank(result))
            run.insert(keyOf(result));
    for (SourceResult& result : results) {
        if (isBlank(result) && run.contains(keyOf(result)))
            result.entry.status = "NC";
        else if (isBlank(result) && result.round > 0 && !run.empty())
            source.calendar.push_back(result);
    }
    std::erase_if(results, isBlank);
}

void makeOneRace(const TextFile& file, const QString& name, std::span<SourceResult> results) {
    for (SourceResult& result : results) {
        result.race = name.isEmpty() ? stemOf(file.name) : name;
        result.isLoose = true;
        result.isUnnamed = name.isEmpty() && file.isPasted;
    }
}

/// No Formula 1 race has paid more than 50, and a season's standings have no times or laps.
void askIfStandings(const Sheet& sheet, std::span<const SourceResult> results, Problems& problems) {
    if (sheet.header.has("time") || sheet.header.has("laps") ||
        std::ranges::none_of(results, [](const SourceResult& result) { return result.points > 60; }))
        return;
    problems.push_back(error("standings", Message::verbatim(sheet.file),
                             Message::tr("These points look like a season's standings, from which the races "
                                         "cannot be told. Is it one race?")));
    problems.back().question = {Question::Topic::Format, "format", {"results"}, Message::tr("Read as")};
}

Claim recogniseResults(const TextFile& file, const ImportOptions& options) {
    const SheetHeader header = findHeader(file, tidyFields(), options.columns);
    if (header.has("position") && (hasNames(header) || header.has("number")))
        return Claim::Sure;
    // With the positions first and no headings, it is a finishing order.
    if (header.columns.size() >= 2 || guessColumns(file).value("position", "#1") != "#1")
        return Claim::Possible;
    // Headings of its own, for the user to assign: a row of three or more words with further rows under it.
    const auto isNumber = [](const QString& cell) { return parseInteger(cell).has_value(); };
    const SheetRows rows = firstRows(file, header.separator, 40);
    const bool hasNumbersBelow = !rows.empty() && std::ranges::any_of(rows, [&](const SheetRow& row) {
        return row.line > header.row.line && std::ranges::any_of(row.cells, isNumber);
    });
    return header.row.cells.size() >= 3 && std::ranges::none_of(header.row.cells, isNumber) && hasNumbersBelow
               ? Claim::IfTold
               : Claim::None;
}

void readResults(const TextFiles& files, const ImportOptions& options, Source& source) {
    const ColumnChoices guessed = guessColumns(files.front());
    readTable(files.front(), options, source,
              {.columns = guessed.contains("position") ? guessed : ColumnChoices()});
}

} // namespace

const SheetFields& tidyFields() {
    static const SheetFields fields{
        {"season", {"year", "temporada", "año"}, Message::tr("Season")},
        {"round", {"round number", "rnd", "rd", "ronda", "jornada"}, Message::tr("Round")},
        {"race",
         {"grand prix", "gp", "track", "track name", "circuit", "circuit name", "event", "carrera",
          "gran premio", "circuito"},
         Message::tr("Race"),
         {"race name", "event name"}},
        {"session", {"sesión"}, Message::tr("Session")},
        {"position",
         {"pos", "place", "finish", "finish position", "finishing position", "finish place", "final position",
          "fin pos", "result", "posición", "puesto", "resultado"},
         Message::tr("Position"),
         {"classified position", "position text"}},
        {"number",
         {"no", "#", "num", "car number", "car #", "driver #", "driver number", "número", "dorsal", "kart #",
          "kart no", "kart number"},
         Message::tr("Number")},
        {"driver",
         {"full name", "name", "piloto", "pilot", "racer", "competitor", "fahrer", "pilote", "pilota"},
         Message::tr("Driver"),
         {"driver name", "driver full name"}},
        {"given_name", {"first name", "forename", "nombre"}, Message::tr("Given name")},
        {"surname", {"last name", "family name", "apellido"}, Message::tr("Surname")},
        {"team",
         {"constructor", "car", "escudería", "equipo"},
         Message::tr("Team"),
         {"team name", "constructor name"}},
        {"class",
         {"clase", "car class"},
         Message::tr("Class"),
         {},
         {"category", "categoria", "division", "split", "tier"}},
        {"country", {"nationality", "país", "nacionalidad"}, Message::tr("Country")},
        {"fastest_lap",
         {"fl", "vuelta rápida", "best lap", "best lap time", "mejor vuelta"},
         Message::tr("Fastest lap"),
         {"set fastest lap"}},
        {"pole", {"pole position"}, Message::tr("Pole")},
        {"grid",
         {"parrilla", "grid position", "grid pos", "starting grid", "start pos"},
         Message::tr("Starting place")},
        {"scale", {"escala"}, Message::tr("Scale"), {}, {"multiplier", "pointsmultiplier", "multiplicador"}},
        {"eligible", {"elegible"}, Message::tr("Eligible")},
        {"bonus",
         {"bonificación"},
         Message::tr("Bonus"),
         {},
         {"bonuspoints", "extrapoints", "adjustment", "pointsadjustment", "ajuste"}},
        {"points", {"pts", "puntos"}, Message::tr("Points")},
        {"status", {"estado"}, Message::tr("Status")},
        {"time", {"time/retired", "tiempo", "total time", "race time", "duration"}, Message::tr("Time")},
        {"gap", {"interval", "gap to leader", "diferencia"}, Message::tr("Gap")},
        {"laps", {"vueltas", "laps completed", "number of laps"}, Message::tr("Laps")},
        {"penalty",
         {"penalties", "pen", "time penalty", "penalty time", "penalty (s)", "penalty seconds",
          "penalty points", "points penalty", "deduction", "deductions", "sanción", "sanciones",
          "penalización"},
         Message::tr("Penalty")},
        {"dnf", {}, Message::tr("Retired?"), {}, {"retired", "abandono"}},
        {"dns", {}, Message::tr("Did not start?")},
        {"dsq", {}, Message::tr("Disqualified?"), {}, {"dq", "disqualified", "descalificado"}},
        {"race_id", {"session key"}, Message::tr("Race's id")},
        {"driver_id", {}, Message::tr("Driver's id")},
        {"team_id", {"constructor id"}, Message::tr("Team's id")}};
    return fields;
}

bool hasNames(const SheetHeader& header) {
    return header.has("driver") || header.has("surname") || header.has("given_name") ||
           header.has("driver_id");
}

bool hasRaces(const SheetHeader& header) {
    return header.has(u"race"_s) || header.has(u"round"_s) || header.has(u"race_id"_s);
}

void readTable(const TextFile& file, const ImportOptions& options, Source& source, const TableHints& hints) {
    const DataTest hasPosition = [&hints](const Sheet& sheet, const SheetRow& row) {
        // On a roster a name is enough, unless it is a "Source: the club".
        if (const QString name = sheet.cell(row, "driver");
            hints.isRoster && !name.isEmpty() && !name.contains(':'))
            return true;
        Entry entry;
        return parsePosition(sheet.cell(row, "position"), entry) || parseInteger(sheet.cell(row, "number"));
    };
    ColumnChoices choices = hints.columns;
    choices.insert(options.columns);
    if (options.preview)
        showSheet(options, file, findHeader(file, tidyFields(), choices), tidyFields());
    Result<Sheet> sheet = readSheet(file, tidyFields(), choices, maxResults, Message::tr("results"),
                                    hasPosition, options.cancelled);
    append(source.problems, sheet.problems());
    if (!sheet)
        return;
    const SheetHeader& header = sheet->header;
    if (const std::optional<Problem> lack = lackedColumn(*sheet, hints.isRoster))
        return source.problems.push_back(*lack);
    // Most files have spare columns. Only a missing team is worth asking about.
    if (const std::optional<Problem> offer = offerColumn(*sheet, "team");
        offer && hasNames(header) && !header.has("team_id") && !choices.contains("team"))
        source.problems.push_back(*offer);
    if (!hints.isRoster && !keepSeason(*sheet, options, source))
        return;

    if (isCancelled(options.cancelled))
        return;
    TableTraits traits = traitsOf(*sheet);
    traits.isRoster = hints.isRoster;
    if (!hints.isRoster)
        traits.penalties = meaningOfPenalties(*sheet, options, source.problems);
    std::vector<SourceResult> records;
    records.reserve(sheet->rows.size());
    for (const SheetRow& row : sheet->rows) {
        if (isCancelled(options.cancelled))
            return;
        const size_t known = source.problems.size();
        records.push_back(readResult(*sheet, row, traits, source.problems));
        if (hints.amend)
            hints.amend(*sheet, row, records.back());
        if (source.problems.size() > known && hasEnoughErrors(source.problems))
            return;
    }
    if (!hints.isRoster && !records.empty()) {
        if (!header.has("session")) {
            const SessionType type = sessionOfTable(*sheet, records, hints, options, source);
            for (SourceResult& result : records)
                result.session = type;
        }
        source.statesFastestLaps |= header.has("fastest_lap");
        if (!traits.flagsFastestLaps)
            markQuickest(*sheet, records, source.problems, options.cancelled);
        if (!header.has("race") && !header.has("round") &&
            std::ranges::count(records, records.front().race, &SourceResult::race) == std::ssize(records)) {
            makeOneRace(file, hints.race, records);
            if (options.format.isEmpty())
                askIfStandings(*sheet, records, source.problems);
        }
        settleBlanks(records, source);
    }
    std::vector<SourceResult>& all = hints.isRoster ? source.roster : source.results;
    all.insert(all.end(), std::make_move_iterator(records.begin()), std::make_move_iterator(records.end()));
}

SeasonFormat resultsFormat() {
    return {{"results",
             Message::tr("a table of results, one a row"),
             sheetExtensions(),
             {Nature::Plain},
             recogniseResults},
            readResults};
}

} // namespace playbench::championship
