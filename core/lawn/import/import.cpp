#include "core/lawn/import/import.h"

#include "core/common/names.h"
#include "core/files/preview.h"
#include "core/lawn/import/formats.h"

namespace playbench::lawn {
namespace {

const std::vector<LawnFormat>& formats() {
    static const std::vector<LawnFormat> all{tableFormat(), sourceFormat()};
    return all;
}

const Tokens& placingTokens() {
    static const Tokens tokens{{"replace", Message::tr("Replace those of the same name or number")},
                               {"append", Message::tr("Are all added as new lanes")}};
    return tokens;
}

bool isBare(const Lane& lane) {
    return lane.line().empty() && lane.horde.isEmpty() && lane.name.isEmpty();
}

/// Each goes to the lane of its name or number, or else to a bare one, or else to the end.
void placeLanes(Source& source, bool mayReplace) {
    std::vector<Lane>& lanes = source.scenario.lanes;
    std::vector<bool> isFree(lanes.size(), true);
    const auto firstFree = [&](auto fits) {
        size_t index = 0;
        while (index < isFree.size() && !(isFree[index] && fits(index)))
            ++index;
        return index;
    };
    for (const SourceLane& stated : source.lanes) {
        size_t index = firstFree([&](size_t at) {
            return mayReplace && (stated.number > 0 ? std::cmp_equal(stated.number - 1, at)
                                                    : !stated.name.isEmpty() &&
                                                          nameKey(stated.name) == nameKey(lanes[at].name));
        });
        if (index == isFree.size())
            index = firstFree([&](size_t at) {
                return isBare(lanes[at]) && (stated.terrain || lanes[at].terrain == Terrain::Land);
            });
        if (index < isFree.size())
            isFree[index] = false;
        Lane& lane = index < isFree.size() ? lanes[index] : lanes.emplace_back();
        lane.name = stated.name.isEmpty() ? lane.name : stated.name;
        lane.terrain = stated.terrain.value_or(lane.terrain);
        lane.tiles = stated.tiles.value_or(lane.tiles);
        lane.horde = stated.horde.value_or(lane.horde);
    }
    for (Lane& lane : lanes) {
        if (source.lanes.empty() && lane.horde.isEmpty())
            lane.horde = source.looseHorde.value_or(QStringList());
        source.scenario.columns = std::max(source.scenario.columns, static_cast<int>(lane.tiles.size()));
    }
    for (Lane& lane : lanes)
        lane.tiles.resize(source.scenario.columns);
}

template <class Stats>
void describeEntries(const QMap<QString, Stats>& before, const QMap<QString, Stats>& after,
                     QStringList& added, QStringList& changed) {
    for (auto entry = after.begin(); entry != after.end(); ++entry)
        if (!before.contains(entry.key()) || before[entry.key()] != *entry)
            (before.contains(entry.key()) ? changed : added) << entry.key();
}

} // namespace

Result<std::vector<Tile>> parseTiles(const Catalogue& catalogue, const QString& text, int mostTiles) {
    if (text.count(',') + text.count(';') >= mostTiles)
        return overLimit({}, Message::tr("tiles in a lane"), mostTiles);
    std::vector<Tile> tiles;
    Problems problems;
    for (const QString& item : splitItems(text))
        tiles.push_back(item.isEmpty() ? Tile() : valueAt({}, parsePlant(catalogue, item), problems));
    return {tiles, problems};
}

Result<Scenario> withImports(Scenario scenario, const TextFiles& files, const ImportOptions& options) {
    Source source{scenario, options};
    for (const TextFile& file : files) {
        const Result<int> format = chooseFormat(infoOf(formats()), file, options);
        if (!format)
            return format.problems();
        formats()[*format].read(file, source);
    }
    SettingsReader settings(options.settings);
    const bool mayReplace = settings.choice("lanes", placingTokens(), 0) == 0;
    append(source.problems, settings.problems());
    if (!source.lanes.empty() && std::ranges::any_of(source.lanes, [&scenario](const SourceLane& lane) {
            return lane.number > 0 ? lane.number <= std::ssize(scenario.lanes)
                                   : !lane.name.isEmpty() &&
                                         std::ranges::count(scenario.lanes, lane.name, &Lane::name) > 0;
        }))
        offer(options, settingQuestion("lanes", Message::tr("Its lanes"), placingTokens()));
    placeLanes(source, mayReplace);
    const Message where = Message::verbatim(files.front().name);
    if (std::ssize(source.scenario.lanes) > maxLanes)
        return overLimit(where, Message::tr("lanes"), maxLanes);
    const bool hasNothing =
        source.lanes.empty() &&
        (scenario.lanes.empty() || (!source.looseHorde && source.scenario.catalogue == scenario.catalogue));
    if (hasNothing && !hasErrors(source.problems))
        return error(
            "empty", where,
            Message::tr("No lanes were found, as a table or as lines like linea1 = [sunflower, nut]."));
    return {source.scenario, source.problems};
}

Message summarise(const Scenario& scenario) {
    int plants = 0;
    int zombies = 0;
    for (const Lane& lane : scenario.lanes) {
        plants += static_cast<int>(lane.line().size());
        zombies += static_cast<int>(lane.horde.size());
    }
    return Message::tr("%1, with %2 and %3.")
        .with(Message::tr("%n lane(s)", nullptr, static_cast<int>(scenario.lanes.size())),
              Message::tr("%n plant(s)", nullptr, plants), Message::tr("%n zombie(s)", nullptr, zombies));
}

Change describeChange(const Scenario& before, const Scenario& after) {
    Change change;
    int added = 0;
    QStringList replaced;
    for (size_t index = 0; index < after.lanes.size(); ++index) {
        Lane old = index < before.lanes.size() ? before.lanes[index] : Lane();
        old.tiles.resize(after.columns);
        if (index < before.lanes.size() && old == after.lanes[index])
            continue;
        if (isBare(old))
            ++added;
        else
            replaced << QString::number(index + 1);
    }
    QStringList newEntries;
    QStringList changedEntries;
    describeEntries(before.catalogue.plants, after.catalogue.plants, newEntries, changedEntries);
    describeEntries(before.catalogue.zombies, after.catalogue.zombies, newEntries, changedEntries);
    if (added > 0)
        change.lines.push_back(Message::tr("Adds %n lane(s).", nullptr, added));
    if (!replaced.isEmpty())
        change.lines.push_back(Message::tr("Changes these lanes: %1.").with(replaced));
    if (!newEntries.isEmpty())
        change.lines.push_back(Message::tr("Adds to the catalogue: %1.").with(newEntries));
    if (!changedEntries.isEmpty())
        change.lines.push_back(Message::tr("Changes the stats of: %1.").with(changedEntries));
    change.onlyAdds = replaced.isEmpty() && changedEntries.isEmpty();
    return change;
}

std::vector<FormatInfo> importFormats() {
    return infoOf(formats());
}

} // namespace playbench::lawn
