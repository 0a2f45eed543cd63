#include "core/championship/import/formats.h"

#include "core/championship/rules/penalties.h"
#include "core/common/numbers.h"

namespace playbench::championship {
namespace {

/// Jolpica writes every number as a string.
int statedNumber(const JsonNode& node, int most) {
    const QString text = node.text();
    const qint64 number = parseInteger(text).value_or(0);
    if (node.exists() && (number < 1 || number > most))
        node.fail("out-of-range", notInRange(text, 1, most));
    return static_cast<int>(std::clamp<qint64>(number, 0, most));
}

SourceResult readJolpicaResult(JsonNode node, SourceResult result) {
    JsonNode driver = node.required("Driver");
    result.givenName = driver["givenName"].text();
    result.surname = driver.required("familyName").text();
    result.country = driver["nationality"].text();
    result.points = parseStatedPoints(node["points"].text());
    result.entry = {.driver = result.givenName + ' ' + result.surname,
                    .team = node["Constructor"]["name"].text(),
                    .number = node["number"].text(),
                    .fastestLap =
                        result.session == SessionType::Race && node["FastestLap"]["rank"].text() == "1",
                    .pole = result.session == SessionType::Race && node["grid"].text() == "1"};
    result.laps =
        static_cast<int>(std::clamp<qint64>(parseInteger(node["laps"].text()).value_or(-1), -1, 1'000'000));
    if (const JsonNode position = node.required("positionText");
        position.exists() && !parsePosition(position.text(), result.entry))
        position.fail("bad-position", notAPosition(position.text()));
    for (const QString& text : {node["status"].text(), node["Time"]["time"].text()})
        if (const std::optional<RaceTime> time = parseRaceTime(text); time && result.entry.time.isEmpty())
            result.entry.time = formatRaceTime(*time);
    return result;
}

Claim recogniseJolpica(const TextFile& file, const ImportOptions&) {
    return QStringView(file.text).left(200).contains(u"\"MRData\"") ? Claim::Sure : Claim::None;
}

void readJolpica(const TextFiles& files, const ImportOptions& options, Source& source) {
    const TextFile& file = files.front();
    Result<JsonNode> root = JsonNode::parse(file, options.cancelled);
    if (!root)
        return append(source.problems, root.problems());
    JsonNode data = root->required("MRData");
    source.hasIds = true;
    int count = 0;
    for (JsonNode& race :
         data.required("RaceTable").required("Races").items(maxResults, Message::tr("rounds"))) {
        if (source.isOverfull() || race.failIfCancelled())
            break;
        SourceResult session{.file = file.name,
                             .season = statedNumber(race["season"], maxYear),
                             .round = statedNumber(race.required("round"), maxRounds),
                             .race = race["raceName"].text().remove(" Grand Prix")};
        source.calendar.push_back(session);
        for (const SessionType type : {SessionType::Race, SessionType::Sprint}) {
            session.session = type;
            for (const JsonNode& result : race[type == SessionType::Race ? "Results" : "SprintResults"].items(
                     maxDrivers, Message::tr("drivers"))) {
                source.results.push_back(readJolpicaResult(result, session));
                ++count;
            }
        }
        if (race["Sprint"].exists())
            source.calendar.push_back(session);
    }
    if (count > 0) {
        // Pages of one list share its address up to the question mark.
        auto& [seen, total] = source.pages[data["url"].text().section('?', 0, 0)];
        seen += count;
        total = data["total"].text().toInt();
    }
    append(source.problems, root->problems());
}

} // namespace

SeasonFormat jolpicaFormat() {
    return {{"jolpica", Message::tr("Jolpica's JSON"), {"json"}, {Nature::Json}, recogniseJolpica},
            readJolpica};
}

} // namespace playbench::championship
