#include "core/championship/import/change.h"

#include "core/championship/model/calendar.h"
#include "core/championship/model/edits.h"
#include "core/championship/model/sessions.h"

namespace playbench::championship {

Message summarise(const Scenario& season) {
    return Message::tr("%1 and %2, with %3 run.")
        .with(Message::tr("%n driver(s)", nullptr, static_cast<int>(season.drivers.size())),
              Message::tr("%n team(s)", nullptr, static_cast<int>(season.teams.size())),
              Message::tr("%n round(s)", nullptr, roundsRun(season)));
}

Change describeChange(const Scenario& before, const Scenario& after) {
    const auto former = [&](int round, int index) -> const Session* {
        const Round& now = after.rounds[round];
        const int old =
            round < before.rounds.size()
                ? findSession(before.rounds[round], now.sessions[index].type, ordinalOf(now, index))
                : -1;
        return old < 0 ? nullptr : &before.rounds[round].sessions[old];
    };
    Change change;
    CellList added;
    CellList replaced;
    forEachSession(after, [&](int round, int index, const Session& session) {
        const Session* old = former(round, index);
        if (!session.results.isEmpty() && (!old || *old != session))
            (old && !old->results.isEmpty() ? replaced : added)
                .emplace_back(after.rounds[round].sessions.size() == 1 &&
                                      after.rounds[round].name == numberedRoundName(round)
                                  ? Message::verbatim(after.rounds[round].name)
                                  : describeSession(after, round, index));
    });
    QStringList newcomers;
    QStringList altered;
    for (int index = 0; index < after.drivers.size(); ++index) {
        const Driver& driver = after.drivers[index];
        if (index >= before.drivers.size())
            newcomers << driver.name;
        else if (const Driver& old = before.drivers[index];
                 std::tie(old.number, old.team, old.country) !=
                 std::tie(driver.number, driver.team, driver.country))
            altered << driver.name;
    }
    const auto say = [&change](const Message& few, const Message& many, const auto& items) {
        if (!items.empty())
            change.lines.push_back(std::ssize(items) <= 6 ? few.with(items) : many.with(std::ssize(items)));
    };
    say(Message::tr("Replaces the results of: %1."),
        Message::tr("Replaces the results of %1 races and sprints."), replaced);
    say(Message::tr("Adds the results of: %1."), Message::tr("Adds the results of %1 races and sprints."),
        added);
    say(Message::tr("Adds to the drivers: %1."), Message::tr("Adds %1 drivers."), newcomers);
    say(Message::tr("Changes the number, team or country of: %1."),
        Message::tr("Changes the number, team or country of %1 drivers."), altered);
    change.onlyAdds = replaced.empty() && altered.isEmpty();
    // Results that are mostly of strangers belong to another league, unless they are one race under
    // nicknames, which a sim's ids would have seen through.
    QSet<QString> racers;
    forEachSession(after, [&](int round, int index, const Session& session) {
        const Session* old = former(round, index);
        for (const Entry& entry : !old || *old != session ? session.results : QList<Entry>())
            racers << entry.driver;
    });
    const bool knowsIds =
        std::ranges::any_of(before.drivers, [](const Driver& driver) { return !driver.simIds.isEmpty(); });
    if (added.empty() && replaced.empty())
        change.fit = change.lines.empty() ? Change::Fit::Yes : Change::Fit::IfOwn;
    else
        change.fit =
            newcomers.size() * 2 > racers.size() && !before.drivers.isEmpty()
                ? (added.size() == 1 && replaced.empty() && !knowsIds ? Change::Fit::IfOwn : Change::Fit::No)
            : added.size() + replaced.size() == 1 ? Change::Fit::Yes
                                                  : Change::Fit::IfOwn;
    return change;
}

} // namespace playbench::championship
