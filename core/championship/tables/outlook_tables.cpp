#include "core/championship/tables/tables.h"

#include "core/championship/model/calendar.h"
#include "core/championship/model/sessions.h"
#include "core/championship/model/subject.h"
#include "core/championship/rules/session_score.h"
#include "core/championship/search/chances.h"
#include "core/championship/search/outlook.h"
#include "core/common/cancelled.h"

namespace playbench::championship {
namespace {

/// What one driver did in one session.
struct GridCell {
    CellList positions;
    Fraction points;
    int bestPlace = 0;
    bool hasFastestLap = false;
    bool hasPole = false;
    std::optional<int> firstResult;
};

struct GridColumn {
    int round;
    int session;
    SessionType type;
    QHash<QString, GridCell> byDriver;
};

GridColumn gridColumn(const Scenario& season, int round, int index, bool isShown) {
    const Session& session = season.rounds[round].sessions[index];
    GridColumn column{round, index, session.type};
    const std::vector<Score> scores = scoreSession(season.rounds[round], index, season.system);
    for (int row = 0; row < session.results.size() && isShown; ++row) {
        const Entry& entry = session.results[row];
        GridCell& cell = column.byDriver[entry.driver];
        cell.positions.push_back(positionCell(entry));
        cell.firstResult = cell.firstResult.value_or(row);
        cell.points += scores[row].points;
        cell.hasFastestLap |= entry.fastestLap;
        cell.hasPole |= hasPole(season.rounds[round], index, entry);
        if (entry.position > 0 && (cell.bestPlace == 0 || entry.position < cell.bestPlace))
            cell.bestPlace = entry.position;
    }
    return column;
}

struct Grid {
    Scenario season;
    Standings standings;
    std::vector<GridColumn> columns;
    QHash<QString, int> columnByName;
    bool hasTotals = false;

    [[nodiscard]] const Driver& driverAt(qint64 row) const { return season.drivers[standings[row].index]; }

    [[nodiscard]] Row row(qint64 index) const {
        Row cells = hasTotals ? Row{standings[index].position, driverAt(index).name, standings[index].points}
                              : Row{driverAt(index).name};
        for (const GridColumn& column : columns) {
            const CellList positions = column.byDriver.value(driverAt(index).id).positions;
            cells.push_back(positions.empty()       ? Cell()
                            : positions.size() == 1 ? positions.front()
                                                    : Cell(positions));
        }
        return cells;
    }

    [[nodiscard]] Subject subject(qint64 row, const QString& name) const {
        const QString& driver = driverAt(row).id;
        if (!columnByName.contains(name))
            return {driver};
        const GridColumn& column = columns[columnByName[name]];
        return {driver, {}, column.round, column.session, column.byDriver.value(driver).firstResult};
    }

    [[nodiscard]] QStringList tags(qint64 row, const QString& name) const {
        const int index = columnByName.value(name, -1);
        if (index < 0 || !columns[index].byDriver.contains(driverAt(row).id))
            return {};
        const GridCell cell = columns[index].byDriver[driverAt(row).id];
        QStringList tags{cell.bestPlace == 0   ? "retired"
                         : cell.bestPlace == 1 ? "win"
                         : cell.bestPlace <= 3 ? "podium"
                         : cell.points > 0     ? "points"
                                               : "finish"};
        if (cell.hasPole)
            tags << "pole";
        if (cell.hasFastestLap)
            tags << "fastest_lap";
        if (columns[index].type != SessionType::Race)
            tags << "sprint";
        if (std::ranges::count(standings[row].droppedRounds, columns[index].round) > 0)
            tags << "dropped";
        return tags;
    }

    [[nodiscard]] Message explain(qint64 row, const QString& name) const {
        const QStringList marks = tags(row, name);
        if (marks.isEmpty())
            return {};
        const GridColumn& column = columns[columnByName[name]];
        CellList facts{Message::tr("%1 points").with(column.byDriver[driverAt(row).id].points)};
        if (marks.contains("pole"))
            facts.emplace_back(Message::tr("pole"));
        if (marks.contains("fastest_lap"))
            facts.emplace_back(Message::tr("fastest lap"));
        if (marks.contains("dropped"))
            facts.emplace_back(Message::tr("dropped from the total"));
        return Message::tr("%1: %2").with(describeSession(season, column.round, column.session), facts);
    }
};

/// "1950–1953", or "1992–1994; 1996–1997".
CellList yearRanges(const std::vector<int>& years) {
    CellList ranges;
    for (size_t first = 0, last = 0; first < years.size(); first = ++last) {
        while (last + 1 < years.size() && years[last + 1] == years[last] + 1)
            ++last;
        ranges.emplace_back(QString::number(years[first]) +
                            (last > first ? "–" + QString::number(years[last]) : ""));
    }
    return ranges;
}

/// Files have a round's races first. People read its sessions as they were run.
std::vector<int> sessionsInGrid(const Round& round, bool isForReading) {
    std::vector<int> sessions;
    for (int index = 0; index < round.sessions.size(); ++index)
        if (const Session& session = round.sessions[index];
            !isForReading || session.type != SessionType::Qualifying || session.points)
            sessions.push_back(index);
    if (!isForReading)
        std::ranges::stable_sort(sessions, {}, [&round](int index) { return round.sessions[index].type; });
    return sessions;
}

Table makeGrid(const Scenario& season, int afterRound, bool isForReading) {
    const auto grid = std::make_shared<Grid>(Grid{season, standings(season, Title::Drivers, afterRound)});
    Table table{
        columnsNamed(isForReading ? QStringList{"position", "driver", "points"} : QStringList{"driver"}),
        season.drivers.size()};
    grid->hasTotals = isForReading;
    for (int round = 0; round < season.rounds.size(); ++round) {
        const Round& whole = season.rounds[round];
        for (const int index : sessionsInGrid(whole, isForReading)) {
            const SessionType type = whole.sessions[index].type;
            const QString key = sessionKey(type, ordinalOf(whole, index));
            const QString name = 'r' + QString::number(round + 1) + (key == "race" ? QString() : '_' + key);
            const Message title = type == SessionType::Race
                                      ? raceName(whole, index)
                                      : Message::tr("%1: %2").with(sessionName(whole, index), whole.name);
            table.columns.push_back({name, ColumnType::Mark, title, describeSession(season, round, index)});
            grid->columnByName.insert(name, static_cast<int>(grid->columns.size()));
            grid->columns.push_back(gridColumn(season, round, index, round < afterRound));
        }
    }
    table.row = std::bind_front(&Grid::row, grid);
    table.subject = std::bind_front(&Grid::subject, grid);
    table.tags = std::bind_front(&Grid::tags, grid);
    table.explain = std::bind_front(&Grid::explain, grid);
    return table;
}

} // namespace

Table gridTable(const Scenario& season, int afterRound) {
    return makeGrid(season, afterRound, false);
}

Table readableGrid(const Scenario& season, int afterRound) {
    return makeGrid(season, afterRound, true);
}

Table progressTable(const Scenario& season, int afterRound, const Cancelled& cancelled) {
    const auto progress = std::make_shared<const Progress>(progressOf(season, afterRound, cancelled));
    Table table{columnsNamed({"round", "driver", "points", "position"}),
                std::ssize(*progress) * season.drivers.size(),
                [progress, drivers = season.drivers](qint64 index) -> Row {
                    const ProgressPoint& point = (*progress)[index / drivers.size()][index % drivers.size()];
                    return {index / drivers.size() + 1, drivers[index % drivers.size()].name, point.points,
                            point.position};
                }};
    table.subject = [drivers = season.drivers](qint64 index, const QString&) {
        return Subject{.driver = drivers[index % drivers.size()].id,
                       .round = static_cast<int>(index / drivers.size())};
    };
    return table;
}

Table titleTable(const Scenario& season, int afterRound, const Cancelled& cancelled) {
    const TitleChances chances = titleChances(season, afterRound, cancelled);
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Contender& contender : titleRace(season, afterRound)) {
        const Driver& driver = season.drivers[contender.driver];
        rows.push_back({driver.name, contender.points, contender.maxPoints, contender.canWin,
                        Chance{chances.byDriver[contender.driver]}});
        subjects.push_back({driver.id});
    }
    Table table =
        makeTable(columnsNamed({"driver", "points", "max_points", "can_win", "chance"}), std::move(rows));
    if (season.isCalendarOpen)
        table.note = describeOpenCalendar(season);
    return withSubjects(std::move(table), std::move(subjects));
}

Table systemsTable(const Scenario& season, int afterRound, const Cancelled& cancelled) {
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const auto& [system, years] : distinctPresets()) {
        if (isCancelled(cancelled))
            break;
        reportProgress(cancelled, std::ssize(rows), std::ssize(distinctPresets()));
        Standings table = rank(season, system, scoreSeason(season, system), Title::Drivers, afterRound);
        std::erase_if(table, [](const Standing& standing) { return !standing.position; });
        if (table.empty())
            continue;
        subjects.push_back({season.drivers[table[0].index].id});
        Scenario rescored = season;
        rescored.system = system;
        const bool hasRunnerUp = table.size() > 1;
        rows.push_back({system.name, season.drivers[table[0].index].name, table[0].points,
                        hasRunnerUp ? Cell(season.drivers[table[1].index].name) : Cell(),
                        hasRunnerUp ? Cell(table[0].points - table[1].points) : Cell(), yearRanges(years),
                        titleStatus(isSettled(rescored, Title::Drivers, afterRound))});
    }
    std::vector<Column> columns =
        columnsNamed({"system", "champion", "points", "runner_up", "margin", "years", "status"});
    if (!isOver(season, afterRound) || season.isCalendarOpen) {
        columns[1].title = Message::tr("Leader");
        columns[3].title = Message::tr("Second");
    }
    return withSubjects(makeTable(std::move(columns), std::move(rows)), std::move(subjects));
}

} // namespace playbench::championship
