#include "core/championship/import/sims/sim_event.h"

#include "core/common/cell.h"
#include "core/files/json/json_reader.h"

namespace playbench::championship {
namespace {

void readOpenF1(const TextFiles& files, const ImportOptions& options, Source& source) {
    const TextFile& file = files.front();
    const Result<JsonNode> root = JsonNode::parse(file, options.cancelled);
    if (!root)
        return append(source.problems, root.problems());
    const QJsonArray results = root->value().toArray();
    if (results.size() > maxResults)
        return source.problems.push_back(
            overLimit(Message::verbatim(file.name), Message::tr("results"), maxResults));
    const QStringList keys{"position", "driver_number", "points",        "dnf",           "dns",
                           "dsq",      "session_key",   "gap_to_leader", "number_of_laps"};
    SheetRows rows{{1, keys}};
    for (const QJsonValue result : results) {
        if (isCancelled(options.cancelled))
            return;
        rows.push_back({static_cast<int>(rows.size()) + 1});
        for (const QString& key : keys)
            rows.back().cells << textIn(result[key]);
    }
    // It does not give the session's type. Qualifying has a time for each of its parts, and practice one
    // lap's.
    const QJsonValue duration = results.at(0)["duration"];
    constexpr double longestLap = 300;
    if (duration.isDouble() && duration.toDouble() < longestLap && results.at(0)["points"].isUndefined())
        return source.problems.push_back(
            error("not-a-race", Message::verbatim(file.name),
                  Message::tr("This session is of type “%1”, and only a race or a qualifying counts.")
                      .with(QString("Practice"))));
    readTable(withRows(file, std::move(rows)), options, source,
              {.session = duration.isArray() ? std::optional(SessionType::Qualifying) : std::nullopt});
}

} // namespace

SeasonFormat openF1Format() {
    const auto recognise = [](const TextFile& file, const ImportOptions&) {
        return claimForKeys(file, {"driver_number", "position", "dnf", "session_key"});
    };
    return {{"openf1", Message::tr("OpenF1's session result"), {"json"}, {Nature::Json}, recognise},
            readOpenF1};
}

} // namespace playbench::championship
