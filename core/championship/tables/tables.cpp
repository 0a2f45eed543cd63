#include "core/championship/tables/tables.h"

#include "core/championship/model/classes.h"
#include "core/championship/model/sessions.h"
#include "core/championship/model/subject.h"
#include "core/championship/rules/penalties.h"
#include "core/championship/rules/remarks.h"
#include "core/championship/rules/session_score.h"
#include "core/championship/search/outlook.h"

namespace playbench::championship {

std::vector<Column> columnsNamed(const QStringList& names) {
    using enum ColumnType;
    static const std::vector<Column> all{
        {"position", Number, Message::tr("Pos."),
         Message::tr("By points, then by most wins, most seconds and so on.")},
        {"number", Text, Message::tr("No."), Message::tr("The car's number.")},
        {"driver", Text, Message::tr("Driver")},
        {"given_name", Text, Message::tr("Given name")},
        {"surname", Text, Message::tr("Surname")},
        {"team", Text, Message::tr("Team")},
        {"country", Text, Message::tr("Country")},
        {"points", Number, Message::tr("Points"),
         Message::tr("Worked out from finishing positions under the chosen system.")},
        {"dropped", Number, Message::tr("Dropped"),
         Message::tr("Points from rounds beyond the best that count.")},
        {"wins", Number, Message::tr("Wins"), Message::tr("In races, not sprints.")},
        {"podiums", Number, Message::tr("Podiums"), Message::tr("Race finishes in the first three.")},
        {"title", Text, Message::tr("Title")},
        {"name", Text, Message::tr("Name")},
        {"season", Number, Message::tr("Season")},
        {"round", Number, Message::tr("Round")},
        {"race", Text, Message::tr("Race")},
        {"session", Text, Message::tr("Session")},
        {"fastest_lap", Flag, Message::tr("Fastest lap")},
        {"scale", Number, Message::tr("Scale"), Message::tr("0.5 for half points, 2 for double.")},
        {"eligible", Text, Message::tr("Eligible")},
        {"pole", Flag, Message::tr("Pole")},
        {"bonus", Number, Message::tr("Bonus"), Message::tr("Negative for a penalty.")},
        {"move", Number, Message::tr("By system"),
         Message::tr("Places gained under this points system, against the season's own.")},
        {"change", Number, Message::tr("+/−"), Message::tr("Places gained since the round before.")},
        {"gap", Number, Message::tr("Gap"), Message::tr("Points behind the leader.")},
        {"teams", Text, Message::tr("Team"), Message::tr("Each that the driver has raced for, in order.")},
        {"remarks", Text, Message::tr("Remarks")},
        {"time", Text, Message::tr("Time")},
        {"penalties", Text, Message::tr("Penalties")},
        {"finish", Number, Message::tr("Champion with"), Message::tr("The driver's place in the next race.")},
        {"rival", Text, Message::tr("Rival")},
        {"rival_at_best", Number, Message::tr("Rival at best"),
         Message::tr("The best place that the rival may take.")},
        {"max_points", Number, Message::tr("At most"),
         Message::tr("With every race, sprint and fastest lap that is left.")},
        {"can_win", Flag, Message::tr("Can win"),
         Message::tr("Winning all that is left, with the rivals scoring nothing, would be enough.")},
        {"chance", Number, Message::tr("Chance"),
         Message::tr("Of the title, by simulating the sessions that are left.")},
        {"class", Text, Message::tr("Class")},
        {"status", Text, Message::tr("Status")},
        {"decision", Text, Message::tr("Decision")},
        {"reason", Text, Message::tr("Reason")},
        {"licence_points", Number, Message::tr("Licence points")},
        {"licence_total", Number, Message::tr("On the licence"),
         Message::tr("The licence points that stand, up to this decision.")},
        {"system", Text, Message::tr("System"), Message::tr("The first year in which it was used.")},
        {"champion", Text, Message::tr("Champion")},
        {"runner_up", Text, Message::tr("Runner-up")},
        {"margin", Number, Message::tr("Margin")},
        {"years", Text, Message::tr("Used in")}};
    std::vector<Column> columns;
    for (const QString& name : names)
        columns.push_back(*std::ranges::find(all, name, &Column::name));
    return columns;
}

Token titleStatus(bool isSettled) {
    return isSettled ? Token{"champion", Message::tr("Champion")} : Token{"leader", Message::tr("Leader")};
}

QString shortName(const Scenario& season, int driver) {
    const QString& surname = season.drivers[driver].surname;
    // An initial, as in "Anna K", names nobody.
    return QString(surname).remove('.').size() > 1 &&
                   std::ranges::count(season.drivers, surname, &Driver::surname) == 1
               ? surname
               : season.drivers[driver].name;
}

namespace {

/// Says how a row's tie with its neighbour was broken, or why it has no place.
template <class Item>
auto tieExplainer(const Standings& table, const QList<Item>& items) {
    return [table, items](qint64 row, const QString& column) -> Message {
        if (column != "position" && column != "points")
            return {};
        if (!table[row].position)
            return Message::tr("A ruling took this place away.");
        const qint64 ahead = row > 0 && table[row - 1].points == table[row].points ? row - 1 : row;
        if (ahead + 1 == std::ssize(table) || table[ahead + 1].points != table[ahead].points ||
            !table[ahead + 1].position)
            return {};
        return explainTie(table[ahead], items[table[ahead].index].name, table[ahead + 1],
                          items[table[ahead + 1].index].name);
    };
}

/// Adds the columns that the drivers' and the teams' standings share.
template <class Item>
void addMovement(std::vector<Row>& rows, const Scenario& season, const Ledger& ledger, Title title,
                 int afterRound, const Standings& ranked, const QList<Item>& items) {
    int previous = std::min(afterRound, roundsRun(season)) - 1;
    while (previous > 0 && !season.rounds[previous - 1].hasResults())
        --previous;
    std::vector<std::optional<int>> before(items.size());
    for (const Standing& standing :
         previous > 0 ? rank(season, season.system, ledger, title, previous) : Standings())
        before[standing.index] = standing.position;
    const QHash<QString, CellList> remarks = remarksOn(season, title, afterRound);
    for (size_t row = 0; row < rows.size(); ++row) {
        const Standing& now = ranked[row];
        const CellList said = remarks.value(items[now.index].id);
        rows[row].insert(
            rows[row].end(),
            {now.position && before[now.index] ? Cell(*before[now.index] - *now.position) : Cell(),
             now.position ? Cell(ranked.front().points - now.points) : Cell(),
             said.empty() ? Cell() : Cell(said)});
    }
}

QHash<QString, QStringList> teamsRacedFor(const Scenario& season, int afterRound) {
    QHash<QString, QStringList> teams;
    forEachSession(season, [&](int round, int, const Session& session) {
        for (const Entry& entry : session.results)
            if (QStringList& own = teams[entry.driver];
                round < afterRound && !entry.team.isEmpty() && !own.contains(entry.team))
                own << entry.team;
    });
    return teams;
}

struct ScoredEntry {
    int round;
    int session;
    int row;
    Fraction points;
};

} // namespace

QList<Driver> driversAsOf(const Scenario& season, int afterRound) {
    QList<Driver> drivers = season.drivers;
    const QHash<QString, int> indexes = indexById(drivers);
    forEachSession(season, [&](int round, int, const Session& session) {
        for (const Entry& entry : round < afterRound ? session.results : QList<Entry>()) {
            Driver& driver = drivers[indexes[entry.driver]];
            driver.number = entry.number.isEmpty() ? driver.number : entry.number;
            driver.team = entry.team.isEmpty() ? driver.team : entry.team;
        }
    });
    return drivers;
}

Table driversTable(const Scenario& season, int afterRound) {
    const QList<Driver> drivers = driversAsOf(season, afterRound);
    const Ledger ledger = scoreSeason(season, season.system);
    const Standings ranked = rank(season, season.system, ledger, Title::Drivers, afterRound);
    const QHash<QString, QStringList> teams = teamsRacedFor(season, afterRound);
    std::vector<std::optional<int>> ownPositions(drivers.size());
    for (const Standing& standing :
         season.system == season.ownSystem
             ? ranked
             : rank(season, season.ownSystem, scoreSeason(season, season.ownSystem), Title::Drivers,
                    afterRound))
        ownPositions[standing.index] = standing.position;
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Standing& standing : ranked) {
        const std::optional<int> own = ownPositions[standing.index];
        const Driver& driver = drivers[standing.index];
        subjects.push_back({driver.id, driver.team});
        QStringList names = teams.value(driver.id).isEmpty() ? QStringList{driver.team} : teams[driver.id];
        for (QString& name : names)
            name = nameOfId(season.teams, name);
        rows.push_back({standing.position, driver.number, driver.name, driver.givenName, driver.surname,
                        nameOfId(season.teams, driver.team), driver.country, standing.points,
                        standing.dropped, standing.wins, standing.podiums,
                        own && standing.position ? Cell(*own - *standing.position) : Cell(),
                        names.join(" / ")});
    }
    addMovement(rows, season, ledger, Title::Drivers, afterRound, ranked, drivers);
    QStringList columns{"position", "number", "driver",  "given_name", "surname", "team",
                        "country",  "points", "dropped", "wins",       "podiums", "move",
                        "teams",    "change", "gap",     "remarks"};
    if (hasClasses(season)) {
        columns << "class";
        for (size_t row = 0; row < rows.size(); ++row)
            rows[row].emplace_back(drivers[ranked[row].index].carClass);
    }
    Table table = makeTable(columnsNamed(columns), std::move(rows));
    table.explain = tieExplainer(ranked, drivers);
    if (drivers.isEmpty())
        table.note = Message::tr("There are no drivers yet.");
    return withSubjects(std::move(table), std::move(subjects));
}

Table teamsTable(const Scenario& season, int afterRound) {
    const Ledger ledger = scoreSeason(season, season.system);
    const Standings ranked = rank(season, season.system, ledger, Title::Teams, afterRound);
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Standing& standing : ranked) {
        const Team& team = season.teams[standing.index];
        rows.push_back({standing.position, team.name, standing.points, standing.wins});
        subjects.push_back({.team = team.id});
    }
    addMovement(rows, season, ledger, Title::Teams, afterRound, ranked, season.teams);
    Table table = makeTable(columnsNamed({"position", "team", "points", "wins", "change", "gap", "remarks"}),
                            std::move(rows));
    table.explain = tieExplainer(ranked, season.teams);
    if (table.rowCount == 0)
        table.note = season.teams.isEmpty() ? Message::tr("There are no teams yet.")
                                            : Message::tr("This points system has no teams' title.");
    return withSubjects(std::move(table), std::move(subjects));
}

Table championsTable(const Scenario& season, int afterRound) {
    const QList<Driver> drivers = driversAsOf(season, afterRound);
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Title title : {Title::Drivers, Title::Teams}) {
        for (const Standing& standing : standings(season, title, afterRound)) {
            if (standing.position != 1 || std::min(afterRound, roundsRun(season)) == 0)
                break;
            Driver holder = title == Title::Drivers ? drivers[standing.index]
                                                    : Driver{.name = season.teams[standing.index].name,
                                                             .team = season.teams[standing.index].id};
            rows.push_back({tokenOf(titleTokens(), title), holder.name, holder.givenName, holder.surname,
                            nameOfId(season.teams, holder.team), holder.country, standing.points,
                            titleStatus(isSettled(season, title, afterRound))});
            subjects.push_back({holder.id, holder.team});
        }
    }
    Table table = makeTable(
        columnsNamed({"title", "name", "given_name", "surname", "team", "country", "points", "status"}),
        std::move(rows));
    if (!isSettled(season, Title::Drivers, afterRound))
        table.note = Message::tr("The title is not settled, so these are the leaders.");
    return withSubjects(std::move(table), std::move(subjects));
}

Table resultsTable(const Scenario& season, int afterRound) {
    const auto entries = std::make_shared<std::vector<ScoredEntry>>();
    forEachSession(season, [&](int round, int index, const Session&) {
        const std::vector<Score> scores = scoreSession(season.rounds[round], index, season.system);
        for (int row = 0; row < std::ssize(scores) && round < afterRound; ++row)
            entries->push_back({round, index, row, scores[row].points});
    });
    const bool showsClass = !classesOf(season).isEmpty();
    const auto row = [season, entries, showsClass, drivers = indexById(season.drivers),
                      teams = indexById(season.teams)](qint64 index) -> Row {
        const ScoredEntry& scored = (*entries)[index];
        const Round& round = season.rounds[scored.round];
        const Session& session = round.sessions[scored.session];
        const Entry& entry = session.results[scored.row];
        const Driver& driver = season.drivers[drivers[entry.driver]];
        CellList penalties;
        std::ranges::transform(entry.penalties, std::back_inserter(penalties), describePenalty);
        Row cells{season.year > 0 ? Cell(season.year) : Cell(),
                  scored.round + 1,
                  raceName(round, scored.session),
                  tokenOf(sessionTokens(), session.type),
                  positionCell(entry),
                  entry.number,
                  driver.name,
                  season.teams.value(teams.value(entry.team, -1)).name,
                  driver.country,
                  entry.fastestLap,
                  session.scale,
                  tokenOf(eligibilityTokens(), entry.eligible),
                  scored.points,
                  hasPole(round, scored.session, entry),
                  entry.bonus,
                  entry.time,
                  penalties.empty() ? Cell() : Cell(penalties)};
        if (showsClass)
            cells.emplace_back(entry.carClass);
        return cells;
    };
    Table table{
        columnsNamed({"season", "round", "race", "session", "position", "number", "driver", "team", "country",
                      "fastest_lap", "scale", "eligible", "points", "pole", "bonus", "time", "penalties"}),
        std::ssize(*entries), row};
    if (showsClass)
        table.columns.push_back(columnsNamed({"class"}).front());
    table.subject = [rounds = season.rounds, entries](qint64 index, const QString&) {
        const ScoredEntry& scored = (*entries)[index];
        const Entry& entry = rounds[scored.round].sessions[scored.session].results[scored.row];
        return Subject{entry.driver, entry.team, scored.round, scored.session, scored.row};
    };
    return table;
}

} // namespace playbench::championship
