#include "core/championship/rules/penalties.h"

#include "core/championship/model/classes.h"
#include "core/championship/model/edits.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

/// The penalties that stand. A time penalty whose cost the stewards gave in places counts as those places.
Fraction totalOf(const Entry& entry, PenaltyKind kind) {
    Fraction total;
    for (const Penalty& penalty : entry.penalties) {
        if (penalty.isOverturned)
            continue;
        if (penalty.placesLost)
            total += kind == PenaltyKind::Places ? *penalty.placesLost : 0;
        else if (penalty.kind == kind)
            total += penalty.value;
    }
    return total;
}

bool has(const Entry& entry, PenaltyKind kind) {
    return std::ranges::any_of(entry.penalties, [kind](const Penalty& penalty) {
        return !penalty.isOverturned && (penalty.placesLost ? PenaltyKind::Places : penalty.kind) == kind;
    });
}

int placeOnTheRoad(const Entry& entry) {
    Entry before;
    return parsePosition(entry.finished, before) ? before.position : entry.position;
}

void moveTo(Session& session, int row, int position, const QString& status = {}) {
    Entry entry = takeResult(session, row);
    entry.position = std::min(position, nextPosition(session, entry));
    entry.status = status;
    insertResult(session, entry);
}

/// Whether the first is ahead of the second. None if their times do not say.
std::optional<bool> isAhead(const std::optional<RaceTime>& one, const std::optional<RaceTime>& other) {
    if (!one || !other ||
        (one->laps > 0 && one->laps == other->laps && !(one->timesLappedCar && other->timesLappedCar)))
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
    static const QRegularExpression laps(
        R"(\A[-+]? ?([1-9]\d{0,2}) ?(?:laps?|l|vueltas?|v)(?: (\+[\d:.]+))?\z)",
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
    if (!match.hasMatch())
        return std::nullopt;
    const std::optional<RaceTime> after = parseRaceTime(match.captured(2));
    return RaceTime{after ? after->millis : 0, match.captured(1).toInt(), true, after.has_value()};
}

QString formatRaceTime(const RaceTime& time) {
    if (time.laps > 0)
        return '+' + QString::number(time.laps) + (time.laps == 1 ? " lap" : " laps") +
               (time.timesLappedCar ? " +" + clockText(time.millis) : QString());
    return (time.isGap ? "+" : "") + clockText(time.millis);
}

Message notARaceTime(const QString& text) {
    return Message::tr("“%1” is not a time. Write it like 45:39.054, +3.21 or +1 lap.").with(excerpt(text));
}

int winnerOnTheRoad(const Session& session) {
    const QList<Entry>& results = session.results;
    // A penalised winner may have handed first place to another.
    auto winner = std::ranges::find_if(
        results, [](const Entry& entry) { return !entry.finished.isEmpty() && placeOnTheRoad(entry) == 1; });
    if (winner == results.end())
        winner = std::ranges::find(results, 1, &Entry::position);
    return winner == results.end() ? -1 : static_cast<int>(winner - results.begin());
}

std::vector<std::optional<RaceTime>> gapsOnTheRoad(const Session& session) {
    const int winner = winnerOnTheRoad(session);
    const RaceTime winnersTime = parseRaceTime(session.results.value(winner).time).value_or(RaceTime());
    // The winner of a class may have a gap, to the winner of the whole race.
    const RaceTime total = winnersTime.isGap ? RaceTime() : winnersTime;
    std::vector<std::optional<RaceTime>> gaps;
    for (int row = 0; row < session.results.size(); ++row) {
        std::optional<RaceTime> gap = row == winner && !winnersTime.isGap
                                          ? RaceTime{.isGap = true}
                                          : parseRaceTime(session.results[row].time);
        // Some sources write a gap with no sign, which then falls far short of the winner's time.
        constexpr qint64 longestBareGap = 300'000;
        if (gap && !gap->isGap && total.millis > 0 && gap->millis >= total.millis)
            gap->millis -= total.millis;
        else if (gap && !gap->isGap && gap->millis > (total.millis > 0 ? total.millis / 2 : longestBareGap))
            gap.reset();
        if (gap)
            gap->isGap = true;
        gaps.push_back(gap);
    }
    return gaps;
}

std::vector<std::optional<RaceTime>> gapsOf(const Session& session) {
    std::vector<std::optional<RaceTime>> gaps = gapsOnTheRoad(session);
    for (int row = 0; row < session.results.size(); ++row)
        if (gaps[row])
            gaps[row]->millis +=
                boost::rational_cast<qint64>(totalOf(session.results[row], PenaltyKind::Time) * 1'000);
    return gaps;
}

bool isPenalised(const Entry& entry) {
    return std::ranges::any_of(entry.penalties, [](const Penalty& penalty) {
        return !penalty.isOverturned && penalty.kind != PenaltyKind::Warning;
    });
}

void undoPenalties(Session& session) {
    QList<Entry> penalised;
    for (int row = static_cast<int>(session.results.size()) - 1; row >= 0; --row)
        if (!session.results.at(row).finished.isEmpty())
            penalised.prepend(takeResult(session, row));
    std::ranges::stable_sort(penalised, {}, placeOnTheRoad);
    for (Entry& entry : penalised) {
        const QString finished = std::exchange(entry.finished, {});
        parsePosition(finished, entry);
        entry.position = std::min(entry.position, nextPosition(session, entry));
        insertResult(session, entry, finished.startsWith('='));
    }
}

void applyPenalties(Session& session) {
    if (session.isByClass) {
        QList<Entry> all;
        for (const QString& carClass : classesIn(session)) {
            Session part = classPart(session, carClass);
            applyPenalties(part);
            all += part.results;
        }
        session.results = all;
        return;
    }
    undoPenalties(session);
    QList<Entry>& results = session.results;
    std::ranges::stable_sort(
        results, {}, [](const Entry& entry) { return entry.position > 0 ? entry.position : maxDrivers + 1; });
    for (Entry& entry : results)
        if (isPenalised(entry))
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
    if (session.isByClass) {
        const auto rowInClass =
            std::ranges::count(session.results.first(row), entry.carClass, &Entry::carClass);
        return timePenaltyDoubt(season, classPart(session, entry.carClass), static_cast<int>(rowInClass));
    }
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
            each.position > 0 && !isPenalised(each) && isAhead(gaps[other], onTheRoad).value_or(false))
            return Message::tr("%1 finished behind %2, but has a smaller gap. For a time penalty, each gap "
                               "must be to the winner.")
                .with(nameOfId(season.drivers, each.driver), name);
    return std::nullopt;
}

void settleTimePenalty(Session& session, int row, int position) {
    const QString driver = session.results.at(row).driver;
    // Other drivers' penalties shift the places too, so each cost is tried in turn.
    Session tried;
    for (int places = 0; places <= session.results.size(); ++places) {
        tried = session;
        tried.results[row].penalties.last().placesLost = places;
        applyPenalties(tried);
        if (std::ranges::find(tried.results, driver, &Entry::driver)->position >= position)
            break;
    }
    session = tried;
}

Message describePenalty(const Penalty& penalty) {
    Message what = Message::tr("warning");
    if (penalty.kind == PenaltyKind::Time)
        what = Message::tr("+%1 s").with(penalty.value);
    else if (penalty.kind == PenaltyKind::Places)
        what = Message::tr("%n place(s) down", nullptr, boost::rational_cast<int>(penalty.value));
    else if (penalty.kind != PenaltyKind::Warning)
        what = Message::verbatim(penalty.kind == PenaltyKind::Retirement ? "DNF" : "DSQ");
    if (!penalty.reason.isEmpty())
        what = Message::tr("%1 (%2)").with(what, penalty.reason);
    return penalty.isOverturned ? Message::tr("overturned: %1").with(what) : what;
}

} // namespace playbench::championship
