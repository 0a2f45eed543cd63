#include "core/championship/import/formats.h"

#include <QDir>

namespace playbench::championship {
namespace {

Claim recogniseF1db(const TextFile& file, const ImportOptions&) {
    // Qualifying and practice have positions too, but nobody retires from them.
    const QString headings = file.text.left(2'000).section('\n', 0, 0);
    return headings.contains("positionDisplayOrder") && headings.contains("reasonRetired") ? Claim::Sure
                                                                                           : Claim::None;
}

/// One column of a companion file, by the values of its `keys`. Empty when the file is not there.
QHash<QString, QString> lookUp(const TextFiles& files, const QString& table, const QStringList& keys,
                               const QString& column, Problems& problems, const Cancelled& cancelled) {
    const auto file = std::ranges::find_if(files, [&table](const TextFile& each) {
        return stemOf(each.name) == "f1db-" + table || stemOf(each.name) == table;
    });
    QHash<QString, QString> values;
    if (file == files.end())
        return values;
    SheetFields fields{{column}};
    for (const QString& key : keys)
        fields.push_back({key});
    const Result<Sheet> sheet =
        readSheet(*file, fields, {}, maxResults, Message::tr("results"), {}, cancelled);
    if (!sheet)
        append(problems, sheet.problems());
    for (const SheetRow& row : sheet ? sheet->rows : SheetRows())
        values.insert(sheet->cell(row, keys.first()) +
                          (keys.size() > 1 ? ' ' + sheet->cell(row, keys.last()) : QString()),
                      sheet->cell(row, column));
    return values;
}

/// The race results alone lack the sprints and the calendar, so the rest of their release is read from beside
/// them.
TextFiles withCompanions(TextFiles files, Problems& problems) {
    const auto find = [&files](const QString& table) {
        return std::ranges::find(files, "f1db-" + table,
                                 [](const TextFile& file) { return stemOf(file.name); });
    };
    const auto results = find("races-race-results");
    if (results == files.end())
        return files;
    const QString path = results->path;
    const Message where = Message::verbatim(results->name);
    for (const QString table : {"races-sprint-race-results", "races", "grands-prix", "drivers",
                                "constructors", "engine-manufacturers"}) {
        const QFileInfo beside(QFileInfo(path).dir(), "f1db-" + table + ".csv");
        if (find(table) != files.end() || path.isEmpty() || !beside.isFile())
            continue;
        const Result<Input> input = readFile(beside.filePath());
        const Result<TextFile> text = input ? decodeText(*input) : input.problems();
        append(problems, text.problems());
        if (text)
            files.push_back(*text);
    }
    if (find("races") == files.end() || find("races-sprint-race-results") == files.end())
        problems.push_back(warning(
            "missing-file", where,
            Message::tr(
                "Without the rest of F1DB's release, sprints and the rounds still to run may be missing.")));
    return files;
}

void readF1db(const TextFiles& given, const ImportOptions& options, Source& source) {
    const TextFiles files = withCompanions(given, source.problems);
    const auto byId = [&](const QString& table, const QString& column) {
        return lookUp(files, table, {"id"}, column, source.problems, options.cancelled);
    };
    const QHash<QString, QString> drivers = byId("drivers", "name");
    const QHash<QString, QString> surnames = byId("drivers", "lastName");
    const QHash<QString, QString> teams = byId("constructors", "name");
    const QHash<QString, QString> grandsPrix = byId("grands-prix", "name");
    const QHash<QString, QString> races =
        lookUp(files, "races", {"year", "round"}, "grandPrixId", source.problems, options.cancelled);
    const QHash<QString, QString> engines = byId("engine-manufacturers", "name");
    // The teams' title is for a chassis with an engine, so a constructor that ran two engines in a year is
    // two teams.
    QHash<QString, QSet<QString>> enginesRun;

    const auto join = [&](const Sheet& sheet, const SheetRow& row, SourceResult& result) {
        const QString driver = sheet.cell(row, "driver_id");
        const QString race =
            races.value(QString::number(result.season) + ' ' + QString::number(result.round));
        result.entry.driver = drivers.value(driver, result.entry.driver);
        result.entry.team = teams.value(sheet.cell(row, "team_id"), result.entry.team);
        result.race = grandsPrix.value(race, nameFromSlug(race));
        result.points = result.points.value_or(0);
        const QString engine = row.cells.value(sheet.header.row.cells.indexOf("engineManufacturerId"));
        enginesRun[QString::number(result.season) + result.entry.team] << engine;
        result.engine = engines.value(engine, nameFromSlug(engine));
        if (const QString surname = surnames.value(driver);
            !surname.isEmpty() && result.entry.driver.endsWith(surname)) {
            result.surname = surname;
            result.givenName = result.entry.driver.chopped(surname.size()).trimmed();
        }
    };
    for (const TextFile& file : files)
        if (recogniseF1db(file, options) == Claim::Sure && !source.isOverfull() &&
            !isCancelled(options.cancelled))
            readTable(file, options, source, {.columns = {{"penalty", {}}}, .amend = join});
    for (SourceResult& result : source.results)
        if (enginesRun.value(QString::number(result.season) + result.entry.team).size() > 1)
            result.entry.team += '-' + result.engine;
    // The calendar has the rounds that are still to run, and their sprints.
    const QHash<QString, QString> sprints =
        lookUp(files, "races", {"year", "round"}, "sprintRaceDate", source.problems, options.cancelled);
    for (auto race = races.begin(); race != races.end(); ++race) {
        SourceResult session{.file = files.front().name,
                             .season = std::clamp(race.key().section(' ', 0, 0).toInt(), 1, maxYear),
                             .round = std::clamp(race.key().section(' ', 1).toInt(), 1, maxRounds),
                             .race = grandsPrix.value(*race, nameFromSlug(*race))};
        source.calendar.push_back(session);
        session.session = SessionType::Sprint;
        if (!sprints.value(race.key()).isEmpty())
            source.calendar.push_back(session);
    }
    if (files.size() > 1)
        source.problems.push_back(
            note("credit", Message::verbatim(files.front().name),
                 Message::tr("Read as F1DB (CC BY 4.0): its race and sprint results, with the names of its "
                             "drivers, constructors and races.")));
}

} // namespace

SeasonFormat f1dbFormat() {
    return {{"f1db", Message::tr("F1DB's CSV files"), {"csv", "zip"}, {Nature::Plain}, recogniseF1db},
            readF1db};
}

} // namespace playbench::championship
