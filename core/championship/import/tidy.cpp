#include "core/championship/import/source.h"

#include "core/common/names.h"
#include "core/common/numbers.h"

namespace playbench::championship::detail {
namespace {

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
        const QString cell = text("eligible");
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
        const QString cell = text("session");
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

SourceResult readResult(const RowReader& reader) {
    SourceResult result{.file = reader.sheet.file,
                        .line = reader.row.line,
                        .season = reader.integer("season", maxYear),
                        .round = reader.integer("round", maxRounds),
                        .race = reader.text("race"),
                        .session = reader.session(),
                        .entry = {.driver = reader.text("driver"),
                                  .team = reader.text("team"),
                                  .number = carNumber(reader.text("number")),
                                  .fastestLap = reader.flag("fastest_lap"),
                                  .pole = reader.flag("pole"),
                                  .eligible = reader.eligibility(),
                                  .bonus = reader.amount("bonus", -maxPoints, maxPoints).value_or(0)},
                        .givenName = reader.text("given_name"),
                        .surname = reader.text("surname"),
                        .country = reader.text("country"),
                        .scale = reader.amount("scale", 0, maxScale)};
    if (const QString position = reader.text("position"); !parsePosition(position, result.entry))
        reader.fail("position", "bad-position", notAPosition(position));
    if (result.entry.driver.isEmpty())
        result.entry.driver = (result.givenName + ' ' + result.surname).trimmed();
    if (result.entry.driver.isEmpty())
        reader.fail("driver", "missing-driver", Message::tr("A result needs a driver."));
    if (result.race.isEmpty() && reader.text("round").isEmpty())
        reader.fail("race", "missing-race", Message::tr("A result needs a race or a round."));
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
        {"position", {"pos", "place", "finish", "result", "posición", "puesto", "resultado"}},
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
        {"bonus", {"bonificación"}}};
    return fields;
}

void readTidy(const TextFile& file, const ColumnChoices& choices, Source& source) {
    const Result<Sheet> sheet = readSheet(file, tidyFields(), choices, maxResults, Message::tr("results"));
    append(source.problems, sheet.problems());
    if (!sheet)
        return;
    const SheetHeader& header = sheet->header;
    for (const auto& [field, standIn] :
         {std::pair{"position", "position"}, {"driver", "surname"}, {"race", "round"}})
        if (!header.has(field) && !header.has(standIn))
            return source.problems.push_back(missingColumn(*sheet, field));
    for (const SheetRow& row : sheet->rows) {
        const size_t known = source.problems.size();
        source.results.push_back(readResult({*sheet, row, source.problems}));
        if (source.problems.size() > known && hasEnoughErrors(source.problems))
            return;
    }
}

} // namespace playbench::championship::detail
