#include "core/championship/import/source.h"

#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

#include <span>

namespace playbench::championship::detail {
namespace {

// A literal QString costs no allocation, which counts when every cell of 200,000 rows is looked up by name.
using namespace Qt::StringLiterals;

/// Reads one row's typed cells, and logs the bad ones with their place.
struct RowReader {
    const Sheet& sheet;
    const SheetRow& row;
    Problems& problems;

    [[nodiscard]] QString text(const QString& field) const { return sheet.cell(row, field); }

    void fail(const QString& field, const QString& code, const Message& message) const {
        problems.push_back(error(code, sheet.where(row, field), message));
    }

    [[nodiscard]] int integer(const QString& field, int most) const {
        const QString cell = text(field);
        const qint64 number = parseInteger(cell).value_or(0);
        if (number >= 1 && number <= most)
            return static_cast<int>(number);
        if (!cell.isEmpty())
            fail(field, "out-of-range", notInRange(cell, 1, most));
        return 0;
    }

    [[nodiscard]] bool flag(const QString& field) const {
        const QString cell = text(field);
        const std::optional<bool> value = cell.isEmpty() ? false : parseFlag(cell);
        if (!value)
            fail(field, "bad-flag", notOneOf(cell, {"yes", "no"}));
        return value.value_or(false);
    }

    [[nodiscard]] std::optional<Fraction> amount(const QString& field, int least, int most) const {
        const QString cell = text(field);
        if (cell.isEmpty())
            return std::nullopt;
        const Result<Fraction> number = parseAmount(cell, least, most);
        return number ? *number : valueAt(sheet.where(row, field), number, problems);
    }

    [[nodiscard]] Eligibility eligibility() const {
        const QString cell = text(u"eligible"_s);
        if (cell.isEmpty() || cell == u"yes")
            return Eligibility::Yes;
        if (const std::optional<bool> value = parseFlag(cell))
            return *value ? Eligibility::Yes : Eligibility::No;
        const std::optional<int> index = findToken(eligibilityTokens(), cell);
        if (!index)
            fail("eligible", "unknown-name", notOneOf(cell, tokenIds(eligibilityTokens())));
        return static_cast<Eligibility>(index.value_or(0));
    }

    [[nodiscard]] SessionType session() const {
        static const QStringList races{"",        "race", "r",       "gp",        "grandprix",
                                       "feature", "main", "carrera", "granpremio"};
        static const QStringList sprints{"sprint", "s", "sprintrace", "esprint", "carrerasprint"};
        const QString cell = text(u"session"_s);
        const QString word = cell == u"race" ? cell : foldName(cell);
        if (!races.contains(word) && !sprints.contains(word))
            fail("session", "unknown-name", notOneOf(cell, tokenIds(sessionTokens())));
        return sprints.contains(word) ? SessionType::Sprint : SessionType::Race;
    }
};

/// "44.0" is how a spreadsheet writes 44, but "07" is a number of its own.
QString carNumber(const QString& text) {
    const std::optional<qint64> number =
        text.contains('.') || text.contains(',') ? parseInteger(text) : std::nullopt;
    return number ? QString::number(*number) : text;
}

/// F1DB has slugs for names: "juan-manuel-fangio".
QString nameFromSlug(const QString& slug) {
    static const QStringList particles{"de", "da", "di", "del", "la", "van", "von", "der"};
    QStringList words = slug.split('-', Qt::SkipEmptyParts);
    for (QString& word : words)
        if (!particles.contains(word) || &word == &words.first())
            word[0] = word[0].toUpper();
    return words.join(' ');
}

/// formula1.com ends a name with its three-letter code: "Max Verstappen VER".
QString withoutCode(const QString& name) {
    static const QRegularExpression coded(R"(\A(.*\p{Ll}.*?)\s*([A-Z]{3})\z)");
    if (name.size() < 6 || !name.back().isUpper())
        return name;
    const QRegularExpressionMatch match = coded.match(name);
    const QString rest = match.captured(1).simplified();
    // "Ann LEE" is a surname in capitals, and a real code is made of the name's own letters.
    const auto isInName = [folded = foldName(rest)](QChar letter) {
        return folded.contains(letter.toLower());
    };
    return rest.contains(' ') && std::ranges::all_of(match.captured(2), isInName) ? rest : name;
}

/// Without a session column, a file is the sprints if its name or its points say so.
bool holdsSprints(const Sheet& sheet, std::span<const SourceResult> results) {
    if (sheet.header.has("session") || results.empty())
        return false;
    if (sheet.file.contains("sprint", Qt::CaseInsensitive))
        return true;
    const auto isPaidAs = [&](const PointsByPlace& sprint) {
        return std::ranges::all_of(results, [&](const SourceResult& result) {
            return result.points == sprint.value(result.entry.position - 1);
        });
    };
    return results.size() > 1 && std::ranges::any_of(presets(), [&](const PointsSystem& system) {
               return !system.sprintPoints.isEmpty() && isPaidAs(system.sprintPoints);
           });
}

/// Drivers who come several times, beside columns that were not recognised.
bool mayHideResults(const Sheet& sheet) {
    QStringList drivers;
    for (const SheetRow& row : sheet.rows)
        drivers << sheet.cell(row, "driver");
    drivers.removeAll(QString());
    return drivers.removeDuplicates() > 0 && sheet.header.row.cells.size() >= sheet.header.columns.size() + 2;
}

SourceResult readResult(const RowReader& reader, bool isRoster) {
    SourceResult result{.file = reader.sheet.file,
                        .line = reader.row.line,
                        .season = reader.integer(u"season"_s, maxYear),
                        .round = reader.integer(u"round"_s, maxRounds),
                        .race = reader.text(u"race"_s),
                        .session = reader.session(),
                        .entry = {.driver = withoutCode(reader.text(u"driver"_s)),
                                  .team = reader.text(u"team"_s),
                                  .number = carNumber(reader.text(u"number"_s)),
                                  .fastestLap = reader.flag(u"fastest_lap"_s),
                                  .pole = reader.flag(u"pole"_s),
                                  .eligible = reader.eligibility(),
                                  .bonus = reader.amount(u"bonus"_s, -maxPoints, maxPoints).value_or(0)},
                        .givenName = reader.text(u"given_name"_s),
                        .surname = reader.text(u"surname"_s),
                        .country = reader.text(u"country"_s),
                        .scale = reader.amount(u"scale"_s, 0, maxScale),
                        .points = parseStatedPoints(reader.text(u"points"_s))};
    if (result.entry.driver.isEmpty() && reader.sheet.header.has(u"driver_id"_s)) {
        result.entry.driver = nameFromSlug(reader.text(u"driver_id"_s));
        result.entry.team = nameFromSlug(reader.text(u"team_id"_s));
    }
    if (result.entry.driver.isEmpty())
        result.entry.driver = (result.givenName + ' ' + result.surname).trimmed();
    if (result.entry.driver.isEmpty() && (isRoster || result.entry.number.isEmpty()))
        reader.fail("driver", "missing-driver", Message::tr("A result needs a driver."));
    if (isRoster)
        return result;
    if (const QString position = reader.text(u"position"_s); !parsePosition(position, result.entry))
        reader.fail("position", "bad-position", notAPosition(position));
    if (result.race.isEmpty() && reader.text(u"round"_s).isEmpty())
        reader.fail("race", "missing-race", Message::tr("A result needs a race or a round."));
    // formula1.com gives NC to every car without a place, and says why beside it.
    if (Entry reason; result.entry.status == u"NC" && parsePosition(reader.text(u"status"_s), reason) &&
                      reason.position == 0)
        result.entry.status = reason.status;
    return result;
}

} // namespace

const SheetFields& tidyFields() {
    static const SheetFields fields{
        {"season", {"year", "temporada", "año"}},
        {"round", {"rnd", "rd", "ronda", "jornada"}},
        {"race",
         {"race name", "grand prix", "gp", "track", "circuit", "event", "carrera", "gran premio",
          "circuito"}},
        {"session", {"sesión"}},
        {"position",
         {"position text", "pos", "place", "finish", "result", "posición", "puesto", "resultado"}},
        {"number", {"no", "#", "num", "car number", "driver number", "número", "dorsal"}},
        {"driver", {"driver name", "name", "piloto", "pilot"}},
        {"given_name", {"first name", "forename", "nombre"}},
        {"surname", {"last name", "family name", "apellido"}},
        {"team", {"constructor", "car", "escudería", "equipo"}},
        {"country", {"nationality", "país", "nacionalidad"}},
        {"fastest_lap", {"set fastest lap", "fl", "vuelta rápida"}},
        {"pole", {"pole position"}},
        {"scale", {"escala"}},
        {"eligible", {"elegible"}},
        {"bonus", {"bonificación"}},
        {"points", {"pts", "puntos"}},
        {"status", {"time/retired"}},
        {"driver_id", {}},
        {"team_id", {"constructor id"}}};
    return fields;
}

void readTidy(const TextFile& file, const ColumnChoices& choices, Source& source) {
    const DataTest hasPosition = [](const Sheet& sheet, const SheetRow& row) {
        Entry entry;
        return parsePosition(sheet.cell(row, "position"), entry) || parseInteger(sheet.cell(row, "number"));
    };
    const Result<Sheet> sheet =
        readSheet(file, tidyFields(), choices, maxResults, Message::tr("results"), hasPosition);
    append(source.problems, sheet.problems());
    if (!sheet)
        return;
    const SheetHeader& header = sheet->header;
    const bool hasNames =
        header.has("driver") || header.has("surname") || header.has("given_name") || header.has("driver_id");
    const bool hasRaces = header.has("race") || header.has("round");
    const bool isRoster = hasNames && !hasRaces && !header.has("position") && !mayHideResults(*sheet);
    // Numbers alone will do where no column is left that could be the drivers.
    if (!hasNames && (!header.has("number") || missingColumn(*sheet, "driver").question))
        return source.problems.push_back(missingColumn(*sheet, "driver"));
    if (!isRoster && (!hasRaces || !header.has("position")))
        return source.problems.push_back(missingColumn(*sheet, hasRaces ? "position" : "race"));

    // Most files have spare columns. Only a missing team is worth asking about, unless the user is assigning
    // already.
    QStringList optional = header.has("team_id") ? QStringList() : QStringList{"team"};
    if (!choices.isEmpty() && !isRoster)
        optional += {"session", "number", "fastest_lap"};
    for (const QString& field : std::as_const(optional))
        if (const std::optional<Problem> offer = offerColumn(*sheet, field))
            source.problems.push_back(*offer);

    std::vector<SourceResult>& records = isRoster ? source.roster : source.results;
    const size_t first = records.size();
    records.reserve(first + sheet->rows.size());
    source.statesFastestLaps |= header.has("fastest_lap");
    for (const SheetRow& row : sheet->rows) {
        const size_t known = source.problems.size();
        records.push_back(readResult({*sheet, row, source.problems}, isRoster));
        if (source.problems.size() > known && hasEnoughErrors(source.problems))
            return;
    }
    if (const auto added = std::span(records).subspan(first); !isRoster && holdsSprints(*sheet, added)) {
        source.problems.push_back(note("sprints", Message::verbatim(file.name),
                                       Message::tr("Read as sprints, going by its name or its points.")));
        for (SourceResult& result : added)
            result.session = SessionType::Sprint;
    }
}

} // namespace playbench::championship::detail
