#include "core/championship/tables/bulletin.h"

#include "core/championship/model/sessions.h"
#include "core/championship/model/subject.h"
#include "core/championship/model/what_if.h"
#include "core/championship/rules/penalties.h"
#include "core/championship/rules/remarks.h"
#include "core/championship/rules/session_score.h"
#include "core/championship/tables/stewards_log.h"
#include "core/championship/tables/tables.h"
#include "core/championship/tables/title_report.h"
#include <QRegularExpression>
#include <numeric>
#include <ranges>
#include <span>

namespace playbench::championship {
namespace {

void addFootnote(Bulletin& bulletin, const Cell& remarks) {
    Bulletin::Line& line = bulletin.lines.back();
    if (displayText(remarks).isEmpty())
        return;
    bulletin.footnotes << "* " + Message::tr("%1: %2").with(line.name, remarks).translated();
    line.name += '*';
}

void addStandings(Bulletin& bulletin, const Table& table, bool isDrivers) {
    for (qint64 row = 0; row < table.rowCount; ++row) {
        const auto subject = table.subjectAt<Subject>(row);
        const Cell change = table.cell(row, "change");
        const QString position = displayText(table.cell(row, "position"));
        const QString gap = displayText(table.cell(row, "gap"));
        bulletin.lines.push_back(
            {position.isEmpty() ? "–" : position, displayText(table.cell(row, isDrivers ? "driver" : "team")),
             displayText(table.cell(row, "teams")), subject.driver, subject.team,
             change.isNone() ? std::nullopt : std::optional(static_cast<int>(table.integer(row, "change"))),
             gap.isEmpty() || position == "1" ? QString()
             : gap == "0"                     ? gap
                                              : "−" + gap,
             displayText(table.cell(row, "points"))});
        addFootnote(bulletin, table.cell(row, "remarks"));
    }
}

void addGrid(Bulletin& bulletin, const Scenario& season, int afterRound, int roundsShown) {
    const Table grid = readableGrid(season, afterRound);
    for (const Column& column : grid.columns) {
        const auto subject = grid.subjectAt<Subject>(0, column.name);
        if (!subject.round || subject.round >= roundsShown)
            continue;
        bulletin.sessions << column.title.translated();
        for (qint64 row = 0; row < grid.rowCount; ++row)
            bulletin.lines[row].marks.push_back(
                {displayText(grid.cell(row, column.name)), grid.tags(row, column.name)});
    }
}

QString gapText(const std::optional<RaceTime>& gap, const std::optional<RaceTime>& winner) {
    if (!gap || !winner)
        return {};
    if (gap->laps > winner->laps)
        return Message::tr("+%n lap(s)", nullptr, gap->laps - winner->laps).translated();
    return gap->laps > 0 || gap->millis < winner->millis
               ? QString()
               : formatRaceTime({gap->millis - winner->millis, 0, true});
}

/// The time of the car that was first on the road, plus the winner's gap to it with any penalty.
QString winningTime(const Session& session, const std::optional<RaceTime>& gap) {
    const std::optional<RaceTime> total = parseRaceTime(session.results.value(winnerOnTheRoad(session)).time);
    if (!total || total->isGap || !gap || gap->laps > 0)
        return {};
    return formatRaceTime({total->millis + gap->millis});
}

void addResults(Bulletin& bulletin, const Scenario& season, const Round& round, int index) {
    const Session& session = round.sessions[index];
    const std::vector<Score> scores = scoreSession(round, index, season.system);
    const std::vector<std::optional<RaceTime>> gaps = gapsOf(session);
    std::vector<int> order(session.results.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int row) {
        return session.results[row].position > 0 ? session.results[row].position : maxDrivers + 1;
    });
    for (const int row : order) {
        const Entry& entry = session.results[row];
        QString time;
        if (entry.position > 0)
            time = row == order.front() ? winningTime(session, gaps[row])
                                        : gapText(gaps[row], gaps[order.front()]);
        bulletin.lines.push_back(
            {.position = displayText(positionCell(entry)),
             .name = nameOfId(season.drivers, entry.driver),
             .team = nameOfId(season.teams, entry.team),
             .driverId = entry.driver,
             .teamId = entry.team,
             .gap = time,
             .points = scores[row].points == 0 ? QString() : displayText(scores[row].points),
             .hasFastestLap = entry.fastestLap,
             .hasPole = hasPole(round, index, entry)});
        CellList remarks;
        for (const Penalty& penalty : entry.penalties)
            if (!penalty.isOverturned)
                remarks.emplace_back(describePenalty(penalty));
        for (const Ruling& ruling : season.rulings)
            if (&session == &round.race() && !ruling.isOverturned && ruling.title == Title::Drivers &&
                ruling.subject == entry.driver && ruling.round == round.id)
                remarks.emplace_back(describeRuling(ruling));
        addFootnote(bulletin, remarks);
    }
}

void addTitleRace(Bulletin& bulletin, const Scenario& season, int afterRound) {
    constexpr qint64 mostContenders = 8;
    const TitleReport report = titleReport(season, afterRound);
    addStandings(bulletin, driversTable(season, afterRound), true);
    const std::vector<Bulletin::Line> standings = std::exchange(bulletin.lines, {});
    bulletin.footnotes.clear();
    for (qint64 row = 0; row < std::min(report.contenders.rowCount, mostContenders); ++row) {
        Bulletin::Line line = *std::ranges::find(standings, report.contenders.subjectAt<Subject>(row).driver,
                                                 &Bulletin::Line::driverId);
        line.name = displayText(report.contenders.cell(row, "driver"));
        line.change.reset();
        line.gap = displayText(report.contenders.cell(row, "chance"));
        bulletin.lines.push_back(line);
    }
    if (!report.heading.isEmpty())
        bulletin.paragraphs << report.heading.translated();
    for (const Message& sentence : report.sentences)
        bulletin.paragraphs << sentence.translated();
    for (const Message& assumption : report.assumptions)
        bulletin.paragraphs << assumption.translated();
}

/// The newest come first, since a long log is cut short.
void addLog(Bulletin& bulletin, const Scenario& season, int afterRound) {
    const Table log = penaltiesTable(season, afterRound);
    for (qint64 row = log.rowCount - 1; row >= 0; --row) {
        const auto text = [&](const char* column) { return displayText(log.cell(row, column)); };
        QStringList parts{text("race"), text("driver").isEmpty() ? text("team") : text("driver"),
                          text("decision"), text("reason")};
        if (const auto points = static_cast<int>(log.integer(row, "licence_points")); points > 0)
            parts << Message::tr("%n licence point(s), %1 in all", nullptr, points)
                         .with(log.cell(row, "licence_total"))
                         .translated();
        if (fixedText(log.cell(row, "status")) == "overturned")
            parts << text("status").toUpper();
        parts.removeAll(QString());
        bulletin.paragraphs << parts.join(" · ");
    }
    if (log.rowCount == 0)
        bulletin.paragraphs << log.note.translated();
}

Message headingOf(Topic topic) {
    switch (topic) {
    case Topic::Teams: return Message::tr("Teams' standings");
    case Topic::Grid: return Message::tr("Race by race");
    case Topic::Title: return Message::tr("Title race");
    case Topic::Penalties: return Message::tr("Stewards' log");
    default: return Message::tr("Drivers' standings");
    }
}

int latestSession(const Round& round) {
    int index = static_cast<int>(round.sessions.size()) - 1;
    while (index > 0 && round.sessions[index].results.isEmpty())
        --index;
    return index;
}

struct Layout {
    bool hasTeams = true;
    qsizetype nameWidth = 26;
    qsizetype firstSession = 0;
    size_t lines = 0;
    qsizetype footnotes = 6;
    qsizetype paragraphs = 0;
};

/// Backticks would end the block.
QString plain(const QString& text, qsizetype width) {
    const QString line = text.simplified().replace('`', '\'');
    const QString star = line.endsWith('*') ? "*" : "";
    return line.size() > width ? line.left(width - 1 - star.size()) + "…" + star : line;
}

/// "MON" for Monza, and "W12" for Week 12.
QString codeOf(const QString& session) {
    static const QRegularExpression number("\\d{1,2}$");
    const QString name = plain(session, 60).toUpper();
    const QString digits = number.match(name).captured();
    return digits.isEmpty() ? name.left(3) : name.chopped(digits.size()).left(1) + digits;
}

QString layOut(const Bulletin& bulletin, const Layout& layout) {
    constexpr int name = 2;
    constexpr int team = 3;
    QList<QStringList> rows;
    if (!bulletin.sessions.isEmpty()) {
        rows << QStringList(6);
        for (const QString& session : bulletin.sessions.mid(layout.firstSession))
            rows.last() << codeOf(session);
    }
    for (const Bulletin::Line& line : std::span(bulletin.lines).first(layout.lines)) {
        rows << QStringList{line.position,
                            line.change.value_or(0) == 0 || !line.marks.empty()
                                ? QString()
                                : QString::asprintf("%+d", *line.change),
                            plain(line.name, layout.nameWidth),
                            layout.hasTeams && line.marks.empty() ? plain(line.team, 18) : QString(),
                            line.points,
                            line.marks.empty() ? QString(line.hasPole ? "Pole " : "") +
                                                     (line.hasFastestLap ? "FL " : "") + line.gap
                                               : QString()};
        for (const Bulletin::Mark& mark : line.marks | std::views::drop(layout.firstSession))
            rows.last() << (mark.tags.contains("dropped") && !mark.text.isEmpty() ? '(' + mark.text + ')'
                                                                                  : mark.text);
    }
    std::vector<qsizetype> widths(rows.value(0).size());
    for (const QStringList& row : std::as_const(rows))
        std::ranges::transform(row, widths, widths.begin(), [](const QString& cell, qsizetype width) {
            return std::max(width, cell.size());
        });
    QStringList text{"```", plain(bulletin.league, 80),
                     plain(bulletin.heading + " · " + bulletin.moment, 120)};
    text.removeAll(QString());
    for (const QStringList& row : std::as_const(rows)) {
        QStringList cells;
        for (int column = 0; column < row.size(); ++column)
            if (widths[column] > 0)
                cells << (column == name || column == team ? row[column].leftJustified(widths[column])
                                                           : row[column].rightJustified(widths[column]));
        text << cells.join(bulletin.sessions.isEmpty() ? "  " : " ");
        while (text.last().endsWith(' '))
            text.last().chop(1);
    }
    if (const auto more = static_cast<int>(bulletin.lines.size() - layout.lines); more > 0)
        text << Message::tr("And %n more.", nullptr, more).translated();
    for (const QString& paragraph : bulletin.paragraphs.first(layout.paragraphs))
        text << plain(paragraph, 300);
    if (const auto more = static_cast<int>(bulletin.paragraphs.size() - layout.paragraphs); more > 0)
        text << Message::tr("And %n more.", nullptr, more).translated();
    for (const QString& footnote : bulletin.footnotes.mid(0, layout.footnotes))
        text << plain(footnote, 140);
    return text.join('\n') + "\n```";
}

} // namespace

Bulletin bulletinOn(const Scenario& season, Topic topic, int afterRound, const BulletinOptions& options) {
    const int run = std::min(afterRound, roundsRun(season));
    const Round round = season.rounds.value(run - 1);
    // A league that adds its rounds as it goes is always at its last.
    const Message number = run == season.rounds.size() && season.year == 0
                               ? Message::verbatim(QString::number(run))
                               : Message::tr("%1 of %2").with(run, season.rounds.size());
    Bulletin bulletin{season.name.isEmpty() && season.year > 0 ? QString::number(season.year) : season.name};
    if (topic == Topic::Race) {
        const int session = options.session < 0 ? latestSession(round) : options.session;
        const Message moment = round.sessions.size() == 1
                                   ? Message::tr("Round %1, race result").with(number)
                                   : Message::tr("Round %1, %2").with(number, sessionName(round, session));
        bulletin.heading = labelled(round.name, season, options.isWhatIf);
        bulletin.moment = moment.translated();
        addResults(bulletin, season, round, session);
        return bulletin;
    }
    bulletin.heading = labelled(headingOf(topic).translated(), season, options.isWhatIf);
    bulletin.moment = (run == 0 ? Message::tr("Before the first round")
                                : Message::tr("After round %1, %2").with(number, round.name))
                          .translated();
    if (topic == Topic::Title) {
        addTitleRace(bulletin, season, afterRound);
        return bulletin;
    }
    if (topic == Topic::Penalties) {
        addLog(bulletin, season, afterRound);
        return bulletin;
    }
    addStandings(bulletin, (topic == Topic::Teams ? teamsTable : driversTable)(season, afterRound),
                 topic != Topic::Teams);
    if (topic == Topic::Grid)
        addGrid(bulletin, season, afterRound, run);
    if (topic != Topic::Teams &&
        std::ranges::any_of(standings(season, Title::Drivers, afterRound),
                            [](const Standing& standing) { return standing.dropped != 0; }))
        bulletin.footnotes.prepend((topic == Topic::Grid
                                        ? Message::tr("Results in brackets are dropped.")
                                        : Message::tr("The points leave out dropped results."))
                                       .translated());
    return bulletin;
}

QString chatText(const Bulletin& bulletin) {
    constexpr size_t mostLines = 150;
    constexpr qsizetype mostSessions = 30;
    constexpr qsizetype fewestSessions = 5;
    constexpr qsizetype shortestName = 14;
    Layout layout{.firstSession = std::max<qsizetype>(0, bulletin.sessions.size() - mostSessions),
                  .lines = std::min(mostLines, bulletin.lines.size()),
                  .paragraphs = std::min<qsizetype>(mostLines, bulletin.paragraphs.size())};
    QString text = layOut(bulletin, layout);
    for (; text.size() > longestChatMessage; text = layOut(bulletin, layout)) {
        if (layout.hasTeams)
            layout.hasTeams = false;
        else if (layout.nameWidth > shortestName)
            layout.nameWidth -= 2;
        else if (bulletin.sessions.size() - layout.firstSession > fewestSessions)
            ++layout.firstSession;
        else if (layout.footnotes > 3)
            --layout.footnotes;
        else if (layout.paragraphs > 0)
            --layout.paragraphs;
        else
            --layout.lines;
    }
    return text;
}

} // namespace playbench::championship
