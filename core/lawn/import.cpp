#include "core/lawn/import.h"

#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

namespace playbench::lawn {
namespace {

const SheetFields& laneFields() {
    static const SheetFields fields{{"lane", {"carril", "linea", "fila"}},
                                    {"terrain", {"terreno"}},
                                    {"plants", {"plantas", "line"}},
                                    {"horde", {"horda", "zombies", "zombis"}}};
    return fields;
}

/// `linea(techo, [` or `name = [`, up to the closing bracket.
const QRegularExpression& listPattern() {
    static const QRegularExpression pattern(
        R"((?:\blinea\s*\(\s*(?<terrain>\w++)\s*,|\b(?<name>\w++)\s*=)\s*\[(?<items>[^\[\]]*+)\](?:\s*\))?)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

QStringList splitItems(QString text) {
    static const QRegularExpression separator("[,;]");
    text = text.trimmed();
    if (text.startsWith('[') && text.endsWith(']'))
        text = text.mid(1).chopped(1).trimmed();
    return text.isEmpty() ? QStringList() : text.split(separator);
}

Result<QStringList> parseHorde(const Catalogue& catalogue, const QString& text) {
    if (text.count(',') + text.count(';') >= maxHorde)
        return overLimit({}, Message::tr("zombies in a lane"), maxHorde);
    QStringList horde;
    for (const QString& item : splitItems(text)) {
        if (item.trimmed().isEmpty())
            continue;
        const Result<QString> zombie = parseZombie(catalogue, item.trimmed());
        if (!zombie)
            return zombie.problems();
        horde << *zombie;
    }
    return horde;
}

Result<Terrain> parseTerrain(const QString& text) {
    static const QStringList spanish{"tierra", "agua", "techo"};
    const qsizetype index = findToken(terrainTokens(), text).value_or(spanish.indexOf(foldName(text)));
    if (index < 0 && !text.isEmpty())
        return error("unknown-name", {}, notOneOf(text, tokenIds(terrainTokens()) + spanish));
    return index < 0 ? Terrain::Land : static_cast<Terrain>(index);
}

bool isTable(const TextFile& file, const ImportOptions& options) {
    const SheetHeader header = findHeader(file, laneFields(), options.columns);
    return header.columns.size() > 1 || header.has("plants");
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

void importTable(const TextFile& file, const ImportOptions& options, Scenario& scenario, Problems& problems) {
    const DataTest isLane = [&scenario](const Sheet& sheet, const SheetRow& row) {
        const QString terrain = sheet.cell(row, "terrain");
        const QString plants = sheet.cell(row, "plants");
        return (!terrain.isEmpty() && parseTerrain(terrain)) ||
               (!plants.isEmpty() && parseTiles(scenario.catalogue, plants));
    };
    Result<Sheet> sheet =
        readSheet(file, laneFields(), options.columns, maxLanes, Message::tr("lanes"), isLane);
    append(problems, sheet.problems());
    if (!sheet)
        return;
    if (!sheet->header.has("plants"))
        return problems.push_back(missingColumn(*sheet, "plants"));
    orderLanes(*sheet, problems);
    for (const SheetRow& row : sheet->rows) {
        const auto read = [&](const QString& field, auto parse) {
            return valueAt(sheet->where(row, field), parse(sheet->cell(row, field)), problems);
        };
        scenario.lanes.push_back(
            {read("terrain", parseTerrain),
             read("plants", [&](const QString& text) { return parseTiles(scenario.catalogue, text); }),
             read("horde", std::bind_front(parseHorde, scenario.catalogue))});
    }
}

/// Reports what stands between two lists: a broken list is an error, and prose is skipped.
void checkBetweenLists(const TextFile& file, QStringView text, qsizetype firstLine, Problems& problems) {
    constexpr int mostNotes = 50;
    for (const QStringView line : text.tokenize(u'\n')) {
        const int number = static_cast<int>(firstLine++);
        if (hasEnoughErrors(problems))
            return;
        if (line.contains('[') || line.contains(']'))
            problems.push_back(
                error("bad-list", atLine(file.name, number),
                      Message::tr("Write a line as linea(techo, [maceta(cactus)]) or as linea1 = "
                                  "[sunflower, nut], and close every bracket.")));
        else if (std::ssize(problems) < mostNotes && !foldName(line).isEmpty())
            problems.push_back(skippedLine(file.name, number, line.toString()));
    }
}

/// A horde attacks the lines above it that have none, or the lines below it when it comes first.
void importLists(const TextFile& file, Scenario& scenario, Problems& problems) {
    QStringList openingHorde;
    qsizetype end = 0;
    qsizetype line = 1;
    for (const QRegularExpressionMatch& match : listPattern().globalMatch(file.text)) {
        const QStringView between = QStringView(file.text).mid(end, match.capturedStart() - end);
        checkBetweenLists(file, between, line, problems);
        line += between.count('\n');
        const Message where = atLine(file.name, line);
        line += match.capturedView().count('\n');
        end = match.capturedEnd();
        if (std::ssize(scenario.lanes) > maxLanes || hasEnoughErrors(problems))
            return;

        const QString items = match.captured("items");
        if (!match.captured("terrain").isEmpty() ||
            !parseZombie(scenario.catalogue, items.section(',', 0, 0))) {
            scenario.lanes.push_back({valueAt(where, parseTerrain(match.captured("terrain")), problems),
                                      valueAt(where, parseTiles(scenario.catalogue, items), problems),
                                      openingHorde});
            continue;
        }
        const QStringList horde = valueAt(where, parseHorde(scenario.catalogue, items), problems);
        bool isUsed = scenario.lanes.empty() && openingHorde.isEmpty();
        if (isUsed)
            openingHorde = horde;
        for (Lane& lane : scenario.lanes) {
            isUsed |= lane.horde.isEmpty();
            lane.horde = lane.horde.isEmpty() ? horde : lane.horde;
        }
        if (!isUsed)
            problems.push_back(warning("unused-horde", where,
                                       Message::tr("The horde %1 is left out: every line already has one.")
                                           .with(excerpt(match.captured("name")))));
    }
    checkBetweenLists(file, QStringView(file.text).mid(end), line, problems);
}

} // namespace

Result<std::vector<Tile>> parseTiles(const Catalogue& catalogue, const QString& text, int mostTiles) {
    if (text.count(',') + text.count(';') >= mostTiles)
        return overLimit({}, Message::tr("tiles in a lane"), mostTiles);
    std::vector<Tile> tiles;
    Problems problems;
    for (const QString& item : splitItems(text)) {
        tiles.emplace_back();
        if (!item.trimmed().isEmpty())
            tiles.back() = valueAt({}, parsePlant(catalogue, item), problems);
    }
    return {tiles, problems};
}

Likeness recognise(const TextFiles& files, const ImportOptions& options) {
    static const QRegularExpression list(R"(\blinea\w*\s*[(=]|\w\s*=\s*\[\s*[a-z]{3})",
                                         QRegularExpression::CaseInsensitiveOption);
    const TextFile& file = files.front();
    const SheetHeader header = findHeader(file, laneFields(), options.columns);
    if (header.has("plants") || (header.has("terrain") && header.has("horde")))
        return Likeness::Sure;
    return file.text.left(100'000).contains(list) ? Likeness::Possible : Likeness::None;
}

Result<Scenario> importLawn(const TextFiles& files, const ImportOptions& options) {
    Scenario scenario;
    Problems problems;
    for (const TextFile& file : files) {
        if (isTable(file, options))
            importTable(file, options, scenario, problems);
        else
            importLists(file, scenario, problems);
    }
    const Message where = Message::verbatim(files.front().name);
    if (std::ssize(scenario.lanes) > maxLanes)
        return overLimit(where, Message::tr("lanes"), maxLanes);
    if (scenario.lanes.empty() && !hasErrors(problems))
        return error(
            "empty", where,
            Message::tr("No lanes were found, as a table or as lines like linea1 = [sunflower, nut]."));
    for (const Lane& lane : scenario.lanes)
        scenario.columns = std::max(scenario.columns, static_cast<int>(lane.tiles.size()));
    for (Lane& lane : scenario.lanes)
        lane.tiles.resize(scenario.columns);
    return {scenario, problems};
}

} // namespace playbench::lawn
