#include "core/championship/import/formats.h"
#include "core/championship/rules/penalties.h"

#include <QJsonArray>
#include <QTime>

// The results of one session in JSON. Each is first laid out as a table, which is also what the preview
// shows.
namespace playbench::championship {
namespace {

Claim claimFor(const TextFile& file, const QStringList& keys) {
    return std::ranges::all_of(keys,
                               [&file](const QString& key) { return file.text.contains('"' + key + '"'); })
               ? Claim::Sure
               : Claim::None;
}

/// Server managers sometimes write numbers as text.
double numberOf(const QJsonValue& value, double absent = 0) {
    return value.isString() ? value.toString().toDouble() : value.toDouble(absent);
}

/// Both games write a huge number for a time that was never set.
QString lapText(const QJsonValue& millis) {
    constexpr int hour = 3'600'000;
    return numberOf(millis) > 0 && numberOf(millis) < hour
               ? QTime::fromMSecsSinceStartOfDay(static_cast<int>(numberOf(millis))).toString("m:ss.zzz")
               : QString();
}

struct Table {
    QString race;
    SheetRows rows{{1, {"Position", "Driver", "Number", "Team", "Status", "Best lap", "Time"}}};
    Problems problems;
    int winnersLaps = 0;

    /// The list of finishers, unless it is too long to lay out.
    QJsonArray finishers(const TextFile& file, const QJsonValue& list) {
        if (list.toArray().size() <= maxResults)
            return list.toArray();
        problems.push_back(overLimit(Message::verbatim(file.name), Message::tr("results"), maxResults));
        return {};
    }

    /// In finishing order.
    void add(const QString& driver, const QString& number, const QString& team, const QString& status,
             const QJsonValue& bestLap, const QJsonValue& total, int laps) {
        constexpr double longestRace = 30 * 3'600'000.0;
        winnersLaps = std::max(winnersLaps, laps);
        const bool isTimed = status.isEmpty() && numberOf(total) > 0 && numberOf(total) < longestRace;
        const QString time =
            isTimed
                ? formatRaceTime({static_cast<qint64>(numberOf(total)), laps > 0 ? winnersLaps - laps : 0})
                : QString();
        rows.push_back({static_cast<int>(rows.size()) + 1,
                        {QString::number(rows.size()), driver.simplified(), number, team.simplified(), status,
                         lapText(bestLap), time}});
    }
};

Problem notARace(const TextFile& file, const QString& type) {
    return error("not-a-race", Message::verbatim(file.name),
                 Message::tr("This session is of type “%1”, and only a race scores.").with(excerpt(type)));
}

Table assettoTable(const TextFile& file, const QJsonValue& root, const Cancelled& cancelled) {
    Table table{nameFromSlug(root["TrackName"].toString().remove("ks_"))};
    if (const QString type = root["Type"].toString().trimmed();
        type.compare("RACE", Qt::CaseInsensitive) != 0)
        table.problems.push_back(notARace(file, type));
    QHash<double, QString> teams;
    for (const QJsonValue car : root["Cars"].toArray()) {
        if (isCancelled(cancelled))
            return table;
        teams.insert(numberOf(car["CarId"]), car["Driver"]["Team"].toString());
    }
    QHash<double, int> laps;
    for (const QJsonValue lap : root["Laps"].toArray()) {
        if (isCancelled(cancelled))
            return table;
        ++laps[numberOf(lap["CarId"])];
    }
    // The server lists its empty seats too, which have neither a name nor a time.
    for (const QJsonValue result : table.finishers(file, root["Result"])) {
        if (isCancelled(cancelled))
            return table;
        if (const QString name = result["DriverName"].toString();
            !name.trimmed().isEmpty() || numberOf(result["TotalTime"]) > 0)
            table.add(name, {}, teams.value(numberOf(result["CarId"])),
                      numberOf(result["TotalTime"], 1) > 0 ? QString() : "DNF", result["BestLap"],
                      result["TotalTime"], laps.value(numberOf(result["CarId"])));
    }
    return table;
}

Table competizioneTable(const TextFile& file, const QJsonValue& root, const Cancelled& cancelled) {
    Table table{nameFromSlug(root["trackName"].toString())};
    if (const QString type = root["sessionType"].toString(); !type.startsWith('R'))
        table.problems.push_back(notARace(file, type));
    for (const QJsonValue line : table.finishers(file, root["sessionResult"]["leaderBoardLines"])) {
        if (isCancelled(cancelled))
            return table;
        const QJsonValue car = line["car"];
        const QJsonValue driver =
            line["currentDriver"].isObject() ? line["currentDriver"] : car["drivers"][0];
        const QString name = driver["firstName"].toString() + ' ' + driver["lastName"].toString();
        table.add(name, car["raceNumber"].toVariant().toString(), car["teamName"].toString(),
                  numberOf(line["timing"]["lapCount"], 1) > 0 ? QString() : "DNF", line["timing"]["bestLap"],
                  line["timing"]["totalTime"], line["timing"]["lapCount"].toInt());
        if (car["drivers"].toArray().size() > 1)
            table.problems.push_back(warning(
                "shared-car", Message::verbatim(file.name),
                Message::tr("The car that %1 finished had several drivers, and only the last is credited.")
                    .with(name)));
    }
    return table;
}

Table openF1Table(const TextFile& file, const QJsonValue& root, const Cancelled& cancelled) {
    const QStringList keys{"position", "driver_number", "points",      "dnf",
                           "dns",      "dsq",           "session_key", "gap_to_leader"};
    Table table{.rows = {{1, keys}}};
    for (const QJsonValue result : table.finishers(file, root)) {
        if (isCancelled(cancelled))
            return table;
        table.rows.push_back({static_cast<int>(table.rows.size()) + 1});
        for (const QString& key : keys)
            table.rows.back().cells << result[key].toVariant().toString();
    }
    return table;
}

template <Table (*tableOf)(const TextFile&, const QJsonValue&, const Cancelled&)>
void readSession(const TextFiles& files, const ImportOptions& options, Source& source) {
    const Result<JsonNode> root = JsonNode::parse(files.front());
    if (!root)
        return append(source.problems, root.problems());
    Table table = tableOf(files.front(), root->value(), options.cancelled);
    append(source.problems, table.problems);
    if (!hasErrors(table.problems) && !isCancelled(options.cancelled))
        readTable(withRows(files.front(), std::move(table.rows)), options, source, {.race = table.race});
}

} // namespace

SeasonFormat assettoFormat() {
    const auto recognise = [](const TextFile& file, const ImportOptions&) {
        return claimFor(file, {"TrackName", "Result", "DriverName"});
    };
    return {{"ac", Message::tr("Assetto Corsa's JSON"), {"json"}, {Nature::Json}, recognise},
            readSession<assettoTable>};
}

SeasonFormat competizioneFormat() {
    const auto recognise = [](const TextFile& file, const ImportOptions&) {
        return claimFor(file, {"sessionType", "leaderBoardLines"});
    };
    return {{"acc", Message::tr("Competizione's JSON"), {"json"}, {Nature::Json}, recognise},
            readSession<competizioneTable>};
}

SeasonFormat openF1Format() {
    const auto recognise = [](const TextFile& file, const ImportOptions&) {
        return claimFor(file, {"driver_number", "position", "dnf", "session_key"});
    };
    return {{"openf1", Message::tr("OpenF1's session result"), {"json"}, {Nature::Json}, recognise},
            readSession<openF1Table>};
}

} // namespace playbench::championship
