#include "core/championship/rules/penalties.h"

#include "core/championship/model/edits.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

Fraction totalOf(const Entry& entry, PenaltyKind kind) {
    Fraction total;
    for (const Penalty& penalty : entry.penalties)
        total += penalty.kind == kind ? penalty.value : 0;
    return total;
}

bool has(const Entry& entry, PenaltyKind kind) {
    return std::ranges::count(entry.penalties, kind, &Penalty::kind) > 0;
}

int placeOnTheRoad(const Entry& entry) {
    Entry before;
    return parsePosition(entry.finished, before) ? before.position : entry.position;
}

void restoreOrder(Session& session) {
    QList<Entry> penalised;
    for (int row = static_cast<int>(session.results.size()) - 1; row >= 0; --row)
        if (!session.results.at(row).finished.isEmpty())
            penalised.prepend(takeResult(session, row));
    std::ranges::stable_sort(penalised, {}, placeOnTheRoad);
    for (Entry& entry : penalised) {
        const QString finished = std::exchange(entry.finished, {});
        parsePosition(finished, entry);
        entry.position = std::min(entry.position, nextPosition(session));
        insertResult(session, entry, finished.startsWith('='));
    }
}

void moveTo(Session& session, int row, int position, const QString& status = {}) {
    Entry entry = takeResult(session, row);
    entry.position = std::min(position, nextPosition(session));
    entry.status = status;
    insertResult(session, entry);
}

/// Whether the first is ahead of the second. None if their times do not say.
std::optional<bool> isAhead(const std::optional<RaceTime>& one, const std::optional<RaceTime>& other) {
    if (!one || !other || (one->laps > 0 && one->laps == other->laps))
        return std::nullopt;
    return std::tie(one->laps, one->millis) < std::tie(other->laps, other->millis);
}

QString clockText(qint64 millis) {
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const qint64 seconds = millis / 1'000;
    const QString whole = seconds < 60 ? QString::number(seconds)
                          : seconds < 3'600
                              ? QString::number(seconds / 60) + ':' + twoDigits(seconds % 60)
                              : QString::number(seconds / 3'600) + ':' + twoDigits(seconds / 60 % 60) + ':' +
                                    twoDigits(seconds % 60);
    return whole + '.' + QString::number(millis % 1'000).rightJustified(3, '0');
}

} // namespace

std::optional<RaceTime> parseRaceTime(const QString& text) {
    // iRacing writes its gaps with a minus.
    static const QRegularExpression laps(R"(\A[-+]? ?([1-9]\d{0,2}) ?(?:laps?|l|vueltas?|v)\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression clock(
        R"(\A(?:0 days )?([-+])? ?(?:(?:(\d{1,2}):)?(\d{1,3}):)?(\d{1,5})(?:[.,](\d{1,9}))? ?s?\z)");
    if (text.isEmpty() || text.front().isLetter())
        return std::nullopt;
    if (const QRegularExpressionMatch match = clock.match(text); match.hasMatch()) {
        const qint64 seconds = (((match.captured(2).toLongLong() * 60) + match.captured(3).toInt()) * 60) +
                               match.captured(4).toInt();
        return RaceTime{(seconds * 1'000) + match.captured(5).leftJustified(3, '0', true).toInt(), 0,
                        match.hasCaptured(1)};
    }
    const QRegularExpressionMatch match = laps.match(text);
    return match.hasMatch() ? std::optional(RaceTime{0, match.captured(1).toInt(), true}) : std::nullopt;
}

QString formatRaceTime(const RaceTime& time) {
    if (time.laps > 0)
        return '+' + QString::number(time.laps) + (time.laps == 1 ? " lap" : " laps");
    return (time.isGap ? "+" : "") + clockText(time.millis);
}

Message notARaceTime(const QString& text) {
    return Message::tr("“%1” is not a time. Write it like 45:39.054, +3.21 or +1 lap.").with(excerpt(text));
}

std::vector<std::optional<RaceTime>> gapsOf(const Session& session) {
    const QList<Entry>& results = session.results;
    // A penalised winner may have handed first place to another.
    auto winner = std::ranges::find_if(
        results, [](const Entry& entry) { return !entry.finished.isEmpty() && placeOnTheRoad(entry) == 1; });
    if (winner == results.end())
        winner = std::ranges::find(results, 1, &Entry::position);
    const RaceTime total =
        (winner == results.end() ? std::nullopt : parseRaceTime(winner->time)).value_or(RaceTime());
    std::vector<std::optional<RaceTime>> gaps;
    for (auto entry = results.begin(); entry != results.end(); ++entry) {
        std::optional<RaceTime> gap = entry == winner ? RaceTime{.isGap = true} : parseRaceTime(entry->time);
        // Some sources write a gap with no sign, which then falls far short of the winner's time.
        constexpr qint64 longestBareGap = 300'000;
        if (gap && !gap->isGap && total.millis > 0 && gap->millis >= total.millis)
            gap->millis -= total.millis;
        else if (gap && !gap->isGap && gap->millis > (total.millis > 0 ? total.millis / 2 : longestBareGap))
            gap.reset();
        if (gap)
            gap = {gap->millis + boost::rational_cast<qint64>(totalOf(*entry, PenaltyKind::Time) * 1'000),
                   gap->laps, true};
        gaps.push_back(gap);
    }
    return gaps;
}

void applyPenalties(Session& session) {
    restoreOrder(session);
    QList<Entry>& results = session.results;
    std::ranges::stable_sort(
        results, {}, [](const Entry& entry) { return entry.position > 0 ? entry.position : maxDrivers + 1; });
    for (Entry& entry : results)
        if (!entry.penalties.isEmpty())
            entry.finished =
                (entry.position > 0 && std::ranges::count(results, entry.position, &Entry::position) > 1
                     ? "="
                     : "") +
                fixedText(positionCell(entry));
    // From the back, so that a move leaves the rows still to be seen where they are.
    const int last = static_cast<int>(results.size()) - 1;
    for (int row = last; row >= 0; --row)
        if (const bool isOut = has(results[row], PenaltyKind::Disqualification);
            isOut || has(results[row], PenaltyKind::Retirement))
            moveTo(session, row, 0, isOut ? "DSQ" : "DNF");
    for (int row = last; row >= 0; --row) {
        if (results[row].position == 0 || !has(results[row], PenaltyKind::Time))
            continue;
        const std::vector<std::optional<RaceTime>> gaps = gapsOf(session);
        int to = row;
        while (to < last && results[to + 1].position > 0 && isAhead(gaps[to + 1], gaps[row]).value_or(false))
            ++to;
        if (to > row)
            moveTo(session, row, results[to].position);
    }
    for (int row = last; row >= 0; --row)
        if (results[row].position > 0 && has(results[row], PenaltyKind::Places))
            moveTo(session, row,
                   results[row].position +
                       boost::rational_cast<int>(totalOf(results[row], PenaltyKind::Places)));
}

std::optional<Message> timePenaltyDoubt(const Scenario& season, const Session& session, int row) {
    const Entry& entry = session.results[row];
    if (entry.position == 0 || !has(entry, PenaltyKind::Time))
        return std::nullopt;
    const auto behind = std::ranges::find(session.results, entry.position + 1, &Entry::position);
    if (behind == session.results.end())
        return std::nullopt;
    const std::vector<std::optional<RaceTime>> gaps = gapsOf(session);
    const QString name = nameOfId(season.drivers, entry.driver);
    const QString next = nameOfId(season.drivers, behind->driver);
    if (!isAhead(gaps[behind - session.results.begin()], gaps[row]).has_value())
        return Message::tr("The times do not say whether the penalty puts %1 behind %2. Type their gaps to "
                           "the winner under Time, in seconds.")
            .with(name, next);
    std::optional<RaceTime> onTheRoad = gaps[row];
    onTheRoad->millis -= boost::rational_cast<qint64>(totalOf(entry, PenaltyKind::Time) * 1'000);
    for (int other = row + 1; other < session.results.size(); ++other)
        if (const Entry& each = session.results[other];
            each.position > 0 && each.penalties.isEmpty() && isAhead(gaps[other], onTheRoad).value_or(false))
            return Message::tr("%1 finished behind %2, but has a smaller gap. For a time penalty, each gap "
                               "must be to the winner.")
                .with(nameOfId(season.drivers, each.driver), name);
    return std::nullopt;
}

Message describePenalty(const Penalty& penalty) {
    const Message what =
        penalty.kind == PenaltyKind::Time ? Message::tr("+%1 s").with(penalty.value)
        : penalty.kind == PenaltyKind::Places
            ? Message::tr("%n place(s) down", nullptr, boost::rational_cast<int>(penalty.value))
            : Message::verbatim(penalty.kind == PenaltyKind::Retirement ? "DNF" : "DSQ");
    return penalty.reason.isEmpty() ? what : Message::tr("%1 (%2)").with(what, penalty.reason);
}

} // namespace playbench::championship
