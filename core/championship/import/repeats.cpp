#include "core/championship/import/repeats.h"

#include "core/championship/model/sessions.h"
#include "core/championship/rules/penalties.h"
#include "core/common/cell.h"
#include "core/common/names.h"
#include "core/files/format.h"

#include <map>

namespace playbench::championship {
namespace {

QString placeOnRoad(const Entry& entry) {
    return entry.finished.isEmpty() ? fixedText(positionCell(entry)) : entry.finished;
}

/// Whether two sessions have one order, or the same times, whatever the stewards have done since.
bool areAlike(const Session& known, const Session& fresh) {
    if (known.type != fresh.type || known.results.size() != fresh.results.size() || fresh.results.size() < 2)
        return false;
    Session onRoad = known;
    undoPenalties(onRoad);
    const auto matches = [&fresh](const Session& session) {
        const QHash<QString, const Entry*> entries = firstEntries(session.results);
        return std::ranges::all_of(fresh.results, [&entries](const Entry& entry) {
            const Entry* other = entries.value(entry.driver);
            return other && other->position == entry.position &&
                   (other->time == entry.time || other->time.isEmpty() || entry.time.isEmpty());
        });
    };
    return matches(known) || matches(onRoad);
}

} // namespace

std::optional<Message> sessionRepeated(const Scenario& before, const Scenario& after, Destination to) {
    const Round former = before.rounds.value(to.round);
    if (const int old = findSession(former, to.type, to.ordinal);
        old >= 0 && !former.sessions[old].results.isEmpty())
        return std::nullopt; // It replaces results, and so cannot count twice.
    const Round& round = after.rounds[to.round];
    const Session& fresh = round.sessions[findSession(round, to.type, to.ordinal)];
    std::optional<Message> found;
    forEachSession(before, [&](int index, int part, const Session& session) {
        if (areAlike(session, fresh))
            found = describeSession(before, index, part);
    });
    return found;
}

Result<bool> isWanted(const std::optional<Message>& repeated, const ImportOptions& options) {
    static const Tokens answers{{"skip", Message::tr("The same race: leave it out")},
                                {"add", Message::tr("Another race: add it")}};
    SettingsReader settings(options.settings);
    if (!repeated || (settings.has("round") && !settings.has("repeat")))
        return true;
    if (!settings.has("repeat"))
        return asking("repeated-race", {}, Message::tr("These results equal those of %1.").with(*repeated),
                      settingQuestion("repeat", Message::tr("This is"), answers));
    const bool adds = settings.choice("repeat", answers, 0) == 1;
    return {adds, settings.problems()};
}

void dropRepeatedFiles(Source& source, const ImportOptions& options) {
    struct File {
        QString name;
        QStringList results;
    };
    std::map<int, File> files;
    for (const SourceResult& result : source.results) {
        if (!result.isLoose)
            continue;
        const Entry& entry = result.entry;
        files[result.input].name = result.file;
        files[result.input].results << sessionKey(result.session, 1) + nameKey(entry.driver) + ' ' +
                                           entry.number + ' ' + placeOnRoad(entry) + ' ' + entry.time;
    }
    QHash<QStringList, QString> seen;
    for (const auto& [input, file] : files) {
        const auto twin = seen.constFind(file.results);
        if (twin == seen.constEnd() || file.results.size() < 2)
            seen.insert(file.results, file.name);
        else if (!valueAt(Message::verbatim(file.name), isWanted(Message::verbatim(*twin), options),
                          source.problems))
            std::erase_if(source.results,
                          [input](const SourceResult& result) { return result.input == input; });
    }
}

} // namespace playbench::championship
