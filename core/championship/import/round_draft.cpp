#include "core/championship/import/round_draft.h"

#include "core/championship/import/doubles.h"
#include "core/championship/import/formats.h"
#include "core/championship/model/classes.h"

#include "core/championship/rules/penalties.h"
#include "core/common/names.h"

namespace playbench::championship {
namespace {

bool isRacePart(const RoundDraft::Part& part) {
    return part.session.type == SessionType::Race;
}

/// Whether positions are overall, but the source's points are by class. They then say nothing of the overall
/// points.
bool paysByClass(const RoundDraft::Part& part) {
    const QList<Entry>& results = part.session.results;
    const auto winner = std::ranges::find(results, 1, &Entry::position);
    if (part.session.isByClass || winner == results.end())
        return false;
    const std::optional<Fraction>& winners = part.statedPoints[winner - results.begin()];
    for (int row = 0; row < results.size(); ++row)
        if (results[row].carClass != winner->carClass && winners > 0 && part.statedPoints[row] >= winners)
            return true;
    return false;
}

} // namespace

RoundDraft::Part& RoundDraft::partFor(const SourceResult& row) {
    for (Part& part : parts_) {
        const bool isSameRace = part.race == row.race || part.race.isEmpty() || row.race.isEmpty() ||
                                nameKey(part.race) == nameKey(row.race);
        if (part.session.type == row.session && isSameRace) {
            part.race = part.race.isEmpty() ? row.race : part.race;
            return part;
        }
    }
    return parts_.emplace_back(Part{{.type = row.session}, row.race, row.file, row.line});
}

bool RoundDraft::has(SessionType type) const {
    return std::ranges::any_of(parts_, [type](const Part& part) { return part.session.type == type; });
}

bool RoundDraft::hasRaceResults() const {
    return std::ranges::any_of(
        parts_, [](const Part& part) { return isRacePart(part) && !part.session.results.isEmpty(); });
}

/// One file's sessions are in the order of its rows. A sprint or qualifying listed after every race goes
/// first.
void RoundDraft::putInOrder() {
    if (std::ranges::count(parts_, parts_.front().file, &Part::file) == size())
        std::ranges::stable_sort(parts_, {}, &Part::line);
    std::rotate(parts_.begin(), std::find_if(parts_.rbegin(), parts_.rend(), isRacePart).base(),
                parts_.end());
}

/// "Spa: Heat" and "Spa: Final" are the Heat and the Final of Spa. Without such a start, the round goes by
/// its number.
void RoundDraft::nameParts(int number) {
    const auto isOneOfSeveral = [this](const Part& part) {
        return std::ranges::count(parts_, part.session.type,
                                  [](const Part& each) { return each.session.type; }) > 1;
    };
    const auto first = std::ranges::find_if(parts_, isOneOfSeveral);
    if (first == parts_.end())
        return;
    const QString start = first->race.section(": ", 0, 0) + ": ";
    const bool isShared = std::ranges::all_of(
        parts_, [&](const Part& part) { return !isOneOfSeveral(part) || part.race.startsWith(start); });
    for (Part& part : parts_)
        if (isOneOfSeveral(part))
            part.session.name = isShared ? part.race.mid(start.size()) : part.race;
    if (isShared)
        name = start.chopped(2);
    else if (std::ranges::count_if(parts_, isRacePart) > 1)
        name = numberedRoundName(number);
}

/// A second race with no winner, and nobody from the first, is a slip in the first one's name.
void RoundDraft::doubtRaces(int number, Problems& problems) const {
    for (const Part& part : parts_) {
        const QList<Entry>& results = part.session.results;
        if (results.isEmpty() || std::ranges::count(results, 1, &Entry::position) > 0)
            continue;
        for (const Part& other : parts_) {
            const auto isInOther = [&other](const Entry& entry) {
                return std::ranges::count(other.session.results, entry.driver, &Entry::driver) > 0;
            };
            if (other.session.type == part.session.type && !other.session.results.isEmpty() &&
                std::ranges::none_of(results, isInOther))
                return problems.push_back(
                    error("mixed-race", atLine(part.file, part.line),
                          Message::tr("Round %1 is “%2” here, but “%3” in an earlier row.")
                              .with(number + 1, excerpt(part.race), excerpt(other.race))));
        }
    }
}

void RoundDraft::settleDoubles(const QList<Driver>& drivers, const Settings& settings, Problems& problems) {
    for (Part& part : parts_) {
        const Message where =
            Message::verbatim(part.race.isEmpty() ? part.file : part.file + ", " + excerpt(part.race));
        part.session.isByClass = looksByClass(part.session);
        settleTies(part.session, drivers, where, settings, problems);
        // A source that gives each row's points has said which rows count.
        if (part.statedPoints.empty())
            settleTwiceListed(part.session, drivers, where, settings, problems);
    }
}

Round RoundDraft::finish(int number, std::vector<StatedPoints>& stated, Problems& problems) {
    if (!parts_.empty())
        putInOrder();
    if (!has(SessionType::Race))
        parts_.emplace_back();
    nameParts(number);
    doubtRaces(number, problems);

    Round round{.name = name, .sessions = {}};
    for (Part& part : parts_) {
        part.session.isByClass = part.session.isByClass || looksByClass(part.session);
        if (std::ranges::any_of(part.session.results, isPenalised)) {
            applyPenalties(part.session);
            part.statedPoints.clear(); // They are of the order before.
        }
        round.sessions << part.session;
    }
    for (int index = 0; index < size(); ++index) {
        Part& part = parts_[index];
        // A column of nothing but zeros says that the source does not score, and not that nobody did.
        if (std::ranges::none_of(part.statedPoints,
                                 [](const std::optional<Fraction>& points) { return points > 0; }))
            continue;
        part.statedPoints.resize(part.session.results.size());
        if (!paysByClass(part))
            stated.push_back({number, index, polePaidIn(round, index), std::move(part.statedPoints)});
    }
    return round;
}

} // namespace playbench::championship
