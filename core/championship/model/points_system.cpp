#include "core/championship/model/points_system.h"

#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/files/data_file.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

constexpr int firstSeason = 1950;

PointsSystem presetFrom(const DataRow& row) {
    return {.name = row["season"],
            .racePoints = *parsePoints(row["race_points"]),
            .sprintPoints = *parsePoints(row["sprint_points"]),
            .teamPoints = *parsePoints(row["team_points"]),
            .fastestLapPoints = row["fastest_lap_points"].toInt(),
            .fastestLapMaxPosition = row["fastest_lap_max_position"].toInt(),
            .teamFastestLap = row["team_fastest_lap"] == "1",
            .bestResults = *parseBestResults(row["best_results"]),
            .teamBestResults = *parseBestResults(row["team_best_results"]),
            .sharedDrive =
                static_cast<SharedDrive>(findToken(sharedDriveTokens(), row["shared_drive"]).value_or(0)),
            .teamCars = static_cast<TeamCars>(findToken(teamCarsTokens(), row["team_cars"]).value_or(0)),
            .tieBreak = static_cast<TieBreak>(findToken(tieBreakTokens(), row["tie_break"]).value_or(0)),
            .teamTieBreak =
                static_cast<TieBreak>(findToken(tieBreakTokens(), row["team_tie_break"]).value_or(0))};
}

} // namespace

const Tokens& sharedDriveTokens() {
    static const Tokens tokens{{"split", Message::tr("Split the points")},
                               {"split_best", Message::tr("Split; a driver's best car only")},
                               {"none", Message::tr("No points")}};
    return tokens;
}

const Tokens& teamCarsTokens() {
    static const Tokens tokens{{"all", Message::tr("Every car")}, {"best", Message::tr("The best car only")}};
    return tokens;
}

const Tokens& tieBreakTokens() {
    static const Tokens tokens{{"countback", Message::tr("Countback over all places")},
                               {"scoring", Message::tr("Countback over paying places")}};
    return tokens;
}

bool scoresAlike(PointsSystem left, const PointsSystem& right) {
    left.name = right.name;
    left.unknown = right.unknown;
    return left == right;
}

PointsSystem plainSystem(const PointsByPlace& points) {
    return {.racePoints = points, .teamPoints = points};
}

PointsSystem exerciseSystem() {
    PointsSystem system = plainSystem({25, 18, 11, 3});
    system.name = "exercise";
    return system;
}

const std::vector<PointsSystem>& presets() {
    static const std::vector<PointsSystem> systems = [] {
        std::vector<PointsSystem> all;
        std::ranges::transform(readDataFile("f1-rules"), std::back_inserter(all), presetFrom);
        return all;
    }();
    return systems;
}

Result<PointsSystem> presetFor(int year) {
    if (year < firstSeason)
        return error("no-preset", {},
                     Message::tr("There is no points system for %1: the first is 1950's.").with(year));
    if (year - firstSeason < std::ssize(presets()))
        return presets()[year - firstSeason];
    return {presets().back(),
            {note("newest-preset", {},
                  Message::tr("There is no preset for %1 yet, so %2's is used.")
                      .with(year, presets().back().name))}};
}

Result<PointsSystem> parseSystem(const QString& text) {
    static const QRegularExpression year(R"(\A\d{4}\z)");
    if (foldName(text) == "exercise")
        return exerciseSystem();
    if (text.contains(year))
        return presetFor(text.toInt());
    const Result<PointsByPlace> points = parsePoints(text);
    if (!points && text.front().isDigit())
        return points.problems();
    if (!points || points->isEmpty())
        return error(
            "bad-system", {},
            Message::tr("“%1” is not a points system. Give exercise, a year, or a list such as 10,6,4.")
                .with(excerpt(text)));
    return plainSystem(*points);
}

Result<Fraction> parseAmount(const QString& text, int least, int most) {
    const std::optional<Fraction> amount = parseFraction(text);
    if (!amount || 100 % amount->denominator() != 0 || *amount < least || *amount > most)
        return error("out-of-range", {}, notInDecimalRange(text, least, most));
    return *amount;
}

Result<PointsByPlace> parsePoints(const QString& text) {
    // A comma is a decimal mark only where semicolons separate the numbers.
    static const QRegularExpression semicolons(R"([;\s]+)");
    static const QRegularExpression commas(R"([,\s]+)");
    static const QRegularExpression dashes(R"((?<=\d)(?:[-–]| [-–] )(?=\d))");
    const QStringList items = QString(text)
                                  .replace(dashes, " ")
                                  .split(text.contains(';') ? semicolons : commas, Qt::SkipEmptyParts);
    if (items.size() > maxPayingPlaces)
        return overLimit({}, Message::tr("paying places"), maxPayingPlaces);
    PointsByPlace points;
    for (const QString& item : items) {
        const Result<Fraction> amount = parseAmount(item, 0, maxPoints);
        if (!amount)
            return amount.problems();
        points << *amount;
    }
    return points;
}

Result<BestResults> parseBestResults(const QString& text) {
    const QStringList items = text.simplified().split(' ', Qt::SkipEmptyParts);
    BestResults blocks;
    for (const QString& item : items) {
        const ResultsBlock block{item.section('/', 0, 0).toInt(), item.section('/', 1).toInt()};
        const bool isOpenEnded = !item.contains('/') && blocks.size() == items.size() - 1;
        if (block.best < 1 || std::max(block.best, block.rounds) > maxRounds ||
            (block.rounds < block.best && !isOpenEnded))
            return error("bad-best-results", {},
                         Message::tr("“%1” is neither a number of rounds, like 11, nor blocks, like 5/6 4/5.")
                             .with(excerpt(text)));
        blocks << block;
    }
    return blocks;
}

QString formatPoints(const PointsByPlace& points) {
    QStringList items;
    for (const Fraction amount : points)
        items << formatFraction(amount);
    return items.join(' ');
}

QString formatBestResults(const BestResults& blocks) {
    QStringList items;
    for (const ResultsBlock& block : blocks)
        items << QString::number(block.best) + (block.rounds > 0 ? '/' + QString::number(block.rounds) : "");
    return items.join(' ');
}

} // namespace playbench::championship
