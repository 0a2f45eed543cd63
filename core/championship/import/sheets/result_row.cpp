#include "core/championship/import/sheets/result_row.h"

#include "core/championship/model/validation.h"
#include "core/championship/rules/penalties.h"
#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

#include <map>

namespace playbench::championship {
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
        const std::optional<bool> value = isMissing(cell) ? false : parseFlag(cell);
        if (!value)
            fail(field, "bad-flag", notOneOf(cell, {"yes", "no"}));
        return value.value_or(false);
    }

    [[nodiscard]] std::optional<Fraction> amount(const QString& field, int least, int most) const {
        const QString cell = text(field);
        if (isMissing(cell))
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
        static const QStringList qualifyings{"qualifying", "qualification", "qualify", "quali",
                                             "q",          "clasificacion"};
        const QString cell = text(u"session"_s);
        const QString word = cell == u"race" ? cell : foldName(cell);
        if (qualifyings.contains(word))
            return SessionType::Qualifying;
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

/// formula1.com ends a name with its three-letter code: "Max Verstappen VER".
QString withoutCode(const QString& name) {
    static const QRegularExpression coded(R"(\A(.*\p{Ll}.*?)\s*([A-Z]{3})\z)");
    // The pattern is slow on a very long name, which is refused later anyway.
    if (name.size() < 6 || name.size() > 2LL * maxNameLength || !name.back().isUpper())
        return name;
    const QRegularExpressionMatch match = coded.match(name);
    const QString rest = match.captured(1).simplified();
    // "Ann LEE" is a surname in capitals, and a real code is made of the name's own letters.
    const auto isInName = [folded = foldName(rest)](QChar letter) {
        return folded.contains(letter.toLower());
    };
    return rest.contains(' ') && std::ranges::all_of(match.captured(2), isInName) ? rest : name;
}

/// The status that a word beside the position gives. Empty for "Finished", "+1 Lap" or a time.
QString statusOf(const QString& text) {
    static const std::vector<std::pair<QRegularExpression, QString>> phrases{
        {QRegularExpression("^(?:disq|descal|dqd)"), "DSQ"},
        {QRegularExpression("^exclu"), "EX"},
        {QRegularExpression("^(?:didnotstart|nosalio)"), "DNS"},
        {QRegularExpression("^didnot(?:pre)?qualify"), "DNQ"},
        {QRegularExpression("^withdr"), "WD"},
        {QRegularExpression("^(?:notclassified|noclasif)"), "NC"},
        {QRegularExpression("^(?:didnotfinish|dnf|retir|abandon|disconn|accident|collision(?!p)|crash|"
                            "spunoff|engine|gearbox|mechanical|out$)"),
         "DNF"}};
    // A lone F or R could as well be "finished" or "running".
    if (text.size() < 2 || !text.front().isLetter() || text == u"Finished")
        return {};
    if (Entry entry; parsePosition(text, entry))
        return entry.status;
    const auto found = std::ranges::find_if(
        phrases, [word = foldName(text)](const auto& phrase) { return word.contains(phrase.first); });
    return found == phrases.end() ? QString() : found->second;
}

/// FastF1 writes the winner's time, and the others' gaps, alike: "0 days 00:00:01.500000".
bool isBareGap(const QString& cell, const Entry& entry) {
    return entry.position > 1 && cell.startsWith(u"0 days 00:0");
}

void readPlace(const RowReader& reader, const TableTraits& traits, SourceResult& result) {
    Entry& entry = result.entry;
    if (const QString position = reader.text(u"position"_s);
        !parsePosition(position, entry) && !isMissing(position)) {
        entry.status = statusOf(position);
        if (entry.status.isEmpty())
            reader.fail("position", "bad-position", notAPosition(position));
    }
    QString status = reader.flag(u"dsq"_s)   ? "DSQ"
                     : reader.flag(u"dns"_s) ? "DNS"
                     : reader.flag(u"dnf"_s) ? "DNF"
                                             : QString();
    for (const QString& field : {u"time"_s, u"gap"_s, u"status"_s}) {
        const QString cell = reader.text(field);
        status = status.isEmpty() ? statusOf(cell) : status;
        // With neither a sign nor a fraction it may be the time of day, or the code of a status.
        const std::optional<RaceTime> time = parseRaceTime(cell);
        if (time && (entry.time.isEmpty() || time->laps > 0) &&
            (time->isGap || field == u"gap" || cell.contains('.') || cell.contains(',') ||
             cell.startsWith(u"0 days")))
            entry.time = formatRaceTime({time->millis, time->laps,
                                         time->isGap || field == u"gap" || isBareGap(cell, entry),
                                         time->timesLappedCar});
    }
    // A car that stops near the end keeps its place, and may score.
    const bool isClassified =
        entry.position > 0 && (result.points > 0 || traits.classifies) && status != u"DSQ" && status != u"EX";
    if (status.isEmpty() || isClassified || (!entry.status.isEmpty() && entry.status != u"NC"))
        return;
    entry.position = 0;
    entry.status = status;
}

void readPenalty(const RowReader& reader, PenaltyColumn meaning, Entry& entry) {
    static const QRegularExpression amount(R"(\A[-+]? ?([\d.,]+) ?(?:s|secs?|seg|pts?)?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString cell = reader.text(u"penalty"_s);
    // One who is disqualified never scores, whatever the column's numbers are.
    const bool isDisqualified = statusOf(cell) == u"DSQ";
    if (isDisqualified && entry.position > 0 && meaning != PenaltyColumn::Own)
        entry.penalties << Penalty{PenaltyKind::Disqualification};
    if (isDisqualified || isMissing(cell) || meaning == PenaltyColumn::Included ||
        meaning == PenaltyColumn::Own)
        return;
    const QRegularExpressionMatch match = amount.match(cell);
    const int most = meaning == PenaltyColumn::Seconds ? maxPenaltySeconds : maxPoints;
    const Fraction value =
        valueAt(reader.sheet.where(reader.row, "penalty"),
                parseAmount(match.hasMatch() ? match.captured(1) : cell, 0, most), reader.problems);
    if (meaning == PenaltyColumn::Points)
        entry.bonus -= value;
    else if (value > 0)
        entry.penalties << Penalty{PenaltyKind::Time, value};
}

} // namespace

bool isMissing(const QString& cell) {
    static const QStringList words{"NA", "N/A", "NaN", "NaT", "<NA>", "null", "None", "\\N", "-", "–", "—"};
    return cell.isEmpty() || (cell.size() <= 4 && words.contains(cell, Qt::CaseInsensitive));
}

void markLappedCars(std::vector<SourceResult>& results) {
    const auto sessionOf = [](const SourceResult& result) {
        return std::tuple(result.input, result.season, result.round, result.race);
    };
    const auto isRaced = [](const SourceResult& result) {
        return result.laps >= 0 && result.session != SessionType::Qualifying;
    };
    // Where each class has a winner, it is the one who went farthest.
    std::map<std::pair<decltype(sessionOf({})), SessionType>, const SourceResult*> winners;
    for (const SourceResult& result : results)
        if (result.entry.position == 1 && isRaced(result))
            if (const SourceResult*& winner = winners[{sessionOf(result), result.session}];
                !winner || result.laps > winner->laps)
                winner = &result;
    for (SourceResult& result : results) {
        const bool hasFinished = result.entry.position > 0 || result.entry.status == u"NC";
        const auto winner = isRaced(result) && hasFinished ? winners.find({sessionOf(result), result.session})
                                                           : winners.end();
        if (winner == winners.end() || result.laps >= winner->second->laps)
            continue;
        const qint64 total = parseRaceTime(winner->second->entry.time).value_or(RaceTime()).millis;
        const std::optional<RaceTime> own = parseRaceTime(result.entry.time);
        RaceTime time{.laps = std::min(winner->second->laps - result.laps, 999), .isGap = true};
        // A total that is short of the winner's is that of a car which stopped before the flag.
        if (own && own->laps == 0 && (own->isGap || (total > 0 && own->millis >= total))) {
            time.millis = own->millis - (own->isGap ? 0 : total);
            time.timesLappedCar = true;
        }
        result.entry.time = formatRaceTime(own && own->timesLappedCar ? *own : time);
    }
}

std::optional<qint64> parseLapTime(const QString& text) {
    static const QRegularExpression time(R"(\A(?:0 days )?(?:0+:)?(?:(\d{1,2}):)?(\d{1,3})[.,](\d{2,9})\z)");
    // A spreadsheet may write a lap of under a minute as "5.91E+01".
    const QRegularExpressionMatch match =
        time.match(text.contains("E+") ? QString::number(text.toDouble(), 'f', 3) : text);
    const qint64 millis = (((match.captured(1).toLongLong() * 60) + match.captured(2).toInt()) * 1'000) +
                          match.captured(3).leftJustified(3, '0', true).toInt();
    return millis > 1'000 ? std::optional(millis) : std::nullopt;
}

QString nameFromSlug(const QString& slug) {
    static const QStringList particles{"de", "da", "di", "del", "la", "van", "von", "der"};
    QStringList words = QString(slug).replace('_', '-').split('-', Qt::SkipEmptyParts);
    for (QString& word : words) {
        if (word.size() > 3 && word.startsWith("mc"))
            word[2] = word[2].toUpper();
        if (!particles.contains(word) || &word == &words.first())
            word[0] = word[0].toUpper();
    }
    return words.join(' ');
}

TableTraits traitsOf(const Sheet& sheet) {
    const auto any = [&sheet](const QString& field, auto holds) {
        return sheet.header.has(field) && std::ranges::any_of(sheet.rows, [&](const SheetRow& row) {
                   return holds(sheet.cell(row, field));
               });
    };
    return {.flagsFastestLaps = !any(u"fastest_lap"_s,
                                     [](const QString& cell) {
                                         return !cell.isEmpty() && cell.front().isDigit() && !parseFlag(cell);
                                     }),
            .classifies = any(u"position"_s, [](const QString& cell) {
                Entry entry;
                return (cell.isEmpty() || !cell.front().isDigit()) &&
                       (isMissing(cell) ||
                        (parsePosition(cell, entry) && (entry.status == u"NC" || entry.status == u"DNF")));
            })};
}

SourceResult readResult(const Sheet& sheet, const SheetRow& row, const TableTraits& traits,
                        Problems& problems) {
    const RowReader reader{sheet, row, problems};
    SourceResult result{.file = reader.sheet.file,
                        .line = reader.row.line,
                        .season = reader.integer(u"season"_s, maxYear),
                        .round = reader.integer(u"round"_s, maxRounds),
                        .race = reader.text(u"race"_s),
                        .session = reader.session(),
                        .entry = {.driver = withoutCode(reader.text(u"driver"_s)),
                                  .team = reader.text(u"team"_s),
                                  .number = carNumber(reader.text(u"number"_s)),
                                  .fastestLap = traits.flagsFastestLaps && reader.flag(u"fastest_lap"_s),
                                  .pole = sheet.header.has(u"pole"_s)
                                              ? reader.flag(u"pole"_s)
                                              : parseInteger(reader.text(u"grid"_s)) == 1,
                                  .eligible = reader.eligibility(),
                                  .bonus = reader.amount(u"bonus"_s, -maxPoints, maxPoints).value_or(0),
                                  .carClass = reader.text(u"class"_s)},
                        .givenName = reader.text(u"given_name"_s),
                        .surname = reader.text(u"surname"_s),
                        .country = reader.text(u"country"_s),
                        .scale = reader.amount(u"scale"_s, 0, maxScale),
                        .points = parseStatedPoints(reader.text(u"points"_s))};
    Entry& entry = result.entry;
    if (isMissing(entry.carClass))
        entry.carClass.clear();
    if (entry.driver.isEmpty())
        entry.driver = (result.givenName + ' ' + result.surname).trimmed();
    if (entry.driver.isEmpty())
        entry.driver = nameFromSlug(reader.text(u"driver_id"_s));
    if (entry.team.isEmpty())
        entry.team = nameFromSlug(reader.text(u"team_id"_s));
    if (entry.driver.isEmpty() && (traits.isRoster || entry.number.isEmpty()))
        reader.fail("driver", "missing-driver", Message::tr("A result needs a driver."));
    if (const std::optional<Problem> mistake = numberMistake(entry.number))
        reader.fail("number", mistake->code, mistake->message);
    if (traits.isRoster)
        return result;
    readPlace(reader, traits, result);
    result.laps = static_cast<int>(
        std::clamp<qint64>(parseInteger(reader.text(u"laps"_s)).value_or(-1), -1, 1'000'000));
    readPenalty(reader, traits.penalties, entry);
    if (!sheet.header.has(u"race"_s) && !sheet.header.has(u"round"_s))
        result.race = reader.text(u"race_id"_s);
    if (hasRaces(sheet.header) && result.race.isEmpty() && reader.text(u"round"_s).isEmpty())
        reader.fail("race", "missing-race", Message::tr("A result needs a race or a round."));
    return result;
}

} // namespace playbench::championship
