#include "core/lawn/import/formats.h"

#include "core/common/numbers.h"
#include "core/files/preview.h"

namespace playbench::lawn {
namespace {

const SheetFields& laneFields() {
    static const SheetFields fields{{"lane", {"carril", "linea", "fila"}, Message::tr("Lane")},
                                    {"name", {"nombre"}, Message::tr("Name")},
                                    {"terrain", {"terreno"}, Message::tr("Terrain")},
                                    {"plants", {"plantas", "line"}, Message::tr("Plants")},
                                    {"horde", {"horda", "zombies", "zombis"}, Message::tr("Horde")}};
    return fields;
}

Claim recogniseTable(const TextFile& file, const ImportOptions& options) {
    const SheetHeader header = findHeader(file, laneFields(), options.columns);
    // "plantas = [nut]" is a definition, and no heading.
    if (header.row.cells.join(' ').contains('='))
        return Claim::None;
    if (header.has("plants") || (header.has("terrain") && header.has("horde")))
        return Claim::Sure;
    return header.columns.size() > 1 ||
                   (header.row.cells.size() > 1 && !file.text.left(100'000).contains('['))
               ? Claim::IfTold
               : Claim::None;
}

/// A spreadsheet may have been sorted by some other column.
void orderLanes(Sheet& sheet, Problems& problems) {
    const auto numberOf = [&sheet](const SheetRow& row) { return parseInteger(sheet.cell(row, "lane")); };
    if (!std::ranges::all_of(sheet.rows, [&](const SheetRow& row) { return numberOf(row).has_value(); }))
        return;
    std::ranges::stable_sort(sheet.rows, {}, numberOf);
    for (int lane = 1; lane <= std::ssize(sheet.rows); ++lane)
        if (const SheetRow& row = sheet.rows[lane - 1]; numberOf(row) != lane)
            return problems.push_back(note(
                "renumbered", sheet.where(row, "lane"),
                Message::tr("Lanes count from 1 with no gaps or repeats, so they were numbered again.")));
}

void readTable(const TextFile& file, Source& source) {
    const DataTest isLane = [&source](const Sheet& sheet, const SheetRow& row) {
        const QString terrain = sheet.cell(row, "terrain");
        const QStringList plants = splitItems(sheet.cell(row, "plants"));
        return (!terrain.isEmpty() && parseTerrain(terrain)) ||
               (parseInteger(sheet.cell(row, "lane")) && !plants.isEmpty()) ||
               std::ranges::any_of(plants, [&source](const QString& item) {
                   return bool(parsePlant(source.scenario.catalogue, item, Suggest::No));
               });
    };
    showSheet(source.options, file, findHeader(file, laneFields(), source.options.columns), laneFields());
    Result<Sheet> sheet = readSheet(file, laneFields(), source.options.columns, maxLanes,
                                    Message::tr("lanes"), isLane, source.options.cancelled);
    append(source.problems, sheet.problems());
    if (!sheet)
        return;
    if (!sheet->header.has("plants"))
        return source.problems.push_back(missingColumn(*sheet, "plants"));
    Problems renumbering;
    orderLanes(*sheet, renumbering);
    // In an open lawn, a number says which lane is meant.
    if (source.scenario.lanes.empty())
        append(source.problems, renumbering);
    for (const SheetRow& row : sheet->rows) {
        if (isCancelled(source.options.cancelled))
            return;
        const auto cell = [&](const QString& field) { return sheet->cell(row, field); };
        const std::optional<qint64> number = parseInteger(cell("lane"));
        SourceLane lane{.number = static_cast<int>(std::clamp<qint64>(number.value_or(0), 0, maxLanes + 1)),
                        .name = number || sheet->header.has("name") ? cell("name") : cell("lane")};
        if (sheet->header.has("terrain"))
            lane.terrain =
                valueAt(sheet->where(row, "terrain"), parseTerrain(cell("terrain")), source.problems);
        lane.tiles =
            valueAt(sheet->where(row, "plants"), source.tiles(splitItems(cell("plants"))), source.problems);
        if (sheet->header.has("horde"))
            lane.horde =
                valueAt(sheet->where(row, "horde"), source.horde(splitItems(cell("horde"))), source.problems);
        source.lanes.push_back(lane);
    }
}

} // namespace

LawnFormat tableFormat() {
    return {{"lanes", Message::tr("a table of lanes"), sheetExtensions(), {Nature::Plain}, recogniseTable},
            readTable};
}

} // namespace playbench::lawn
