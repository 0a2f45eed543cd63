#include "core/championship/import/doubles.h"

#include "core/championship/rules/session_score.h"
#include "core/common/names.h"
#include "core/files/format.h"

namespace playbench::championship {
namespace {

/// The results that have a place, best first, and otherwise as listed.
std::vector<Entry*> placedResults(Session& session) {
    std::vector<Entry*> placed;
    for (Entry& entry : session.results)
        if (entry.position > 0 && isEligible(entry))
            placed.push_back(&entry);
    std::ranges::stable_sort(placed, {}, &Entry::position);
    return placed;
}

/// Whether the answer is the first, which mends the slip. With no answer it asks, once for the whole import.
bool isSlip(const Problem& doubt, const Tokens& answers, const Settings& settings, Problems& problems) {
    SettingsReader reader(settings);
    const int answer = reader.choice(doubt.question->key, answers, -1);
    if (answer < 0 && !hasErrors(problems))
        append(problems, reader.has(doubt.question->key) ? reader.problems() : Problems{doubt});
    return answer == 0;
}

} // namespace

bool areDoublesUsual(int year, const Settings& settings) {
    const auto hadSharedCars = [](int each) { return each >= 1950 && each <= 1964; };
    const QString points = settings.value("points");
    return hadSharedCars(year) || hadSharedCars(points.toInt()) || points == "exercise";
}

void settleTies(Session& session, const QList<Driver>& drivers, const Message& where,
                const Settings& settings, Problems& problems) {
    static const Tokens answers{{"order", Message::tr("A slip: they finished as listed")},
                                {"shared", Message::tr("One shared car, scored by the season's rule")}};
    QHash<QString, const Entry*> lastOfOrder;
    for (Entry* entry : placedResults(session)) {
        const Entry* ahead =
            std::exchange(lastOfOrder[session.isByClass ? entry->carClass : QString()], entry);
        if (!ahead || ahead->position < entry->position)
            continue;
        const Problem doubt = asking("which-tie", where,
                                     Message::tr("%1 and %2 both have position %3.")
                                         .with(excerpt(nameOfId(drivers, ahead->driver)),
                                               excerpt(nameOfId(drivers, entry->driver)), entry->position),
                                     settingQuestion("tied", Message::tr("A repeated position is"), answers));
        if (!isSlip(doubt, answers, settings, problems))
            return;
        entry->position = ahead->position + 1;
    }
}

void settleTwiceListed(Session& session, const QList<Driver>& drivers, const Message& where,
                       const Settings& settings, Problems& problems) {
    static const Tokens answers{{"best", Message::tr("Only the better place")},
                                {"both", Message::tr("Both places")}};
    QSet<QString> seen;
    for (Entry* entry : placedResults(session)) {
        if (seen.contains(entry->driver)) {
            const Problem doubt = asking(
                "which-place", where,
                Message::tr("%1 has two places in one race.").with(excerpt(nameOfId(drivers, entry->driver))),
                settingQuestion("twice", Message::tr("A driver listed twice scores"), answers));
            if (!isSlip(doubt, answers, settings, problems))
                return;
            entry->eligible = Eligibility::No;
        }
        seen << entry->driver;
    }
}

} // namespace playbench::championship
