#include "core/championship/import/merge.h"

#include "core/championship/import/driver_finder.h"
#include "core/championship/import/import.h"
#include "core/championship/model/edits.h"
#include "core/common/names.h"
#include "core/files/preview.h"

namespace playbench::championship {
namespace {

/// Gives `incoming`'s drivers and teams the names that they have in `season`.
Problems matchNames(const Scenario& season, Scenario& incoming, const Message& where,
                    const Cancelled& cancelled) {
    const DriverFinder find(season);
    const bool isRoster = incoming.rounds.isEmpty();
    Problems problems;
    const QHash<QString, int> drivers = indexById(season.drivers);
    for (Driver& driver : incoming.drivers) {
        if (hasEnoughErrors(problems) || isCancelled(cancelled))
            return problems;
        QStringList ids = find(driver.name, isRoster);
        for (QString& id : ids)
            id = season.drivers[drivers[id]].name;
        if (ids.size() == 1) {
            driver.name = ids.first();
        } else if (ids.size() > 1 && !isRoster) {
            problems.push_back(
                error("ambiguous-driver", where,
                      Message::tr("“%1” could be any of: %2.").with(excerpt(driver.name), ids)));
            problems.back().question = whichName(driver.name, ids);
        } else if (!season.drivers.isEmpty() && !isRoster && std::ssize(problems) < mostQuestions) {
            problems.push_back(newDriverNote(where, driver.name, season.drivers));
        }
    }
    QHash<QString, QString> teams;
    for (const Team& team : season.teams)
        for (const QString& name : team.aliases + QStringList{team.name})
            teams.insert(nameKey(name), team.name);
    for (Team& team : incoming.teams) {
        if (!teams.contains(nameKey(team.name)) && !teams.isEmpty() && !isRoster &&
            std::ssize(problems) < mostQuestions)
            problems.push_back(newTeamNote(where, team.name, season.teams));
        team.name = teams.value(nameKey(team.name), team.name);
    }
    return problems;
}

template <class Item>
QHash<QString, int> indexesIn(const QList<Item>& items, const QList<Item>& incoming) {
    QHash<QString, int> byName;
    for (int index = 0; index < items.size(); ++index)
        byName.insert(nameKey(items[index].name), index);
    QHash<QString, int> indexes;
    for (const Item& item : incoming)
        indexes.insert(item.id, byName.value(nameKey(item.name)));
    return indexes;
}

/// A result says which car a driver had that day, and not which is their usual one.
void addNewcomers(Scenario& season, Scenario incoming) {
    QSet<QString> known;
    for (const Driver& driver : std::as_const(season.drivers))
        known << nameKey(driver.name);
    incoming.drivers.removeIf(
        [&known](const Driver& driver) { return known.contains(nameKey(driver.name)); });
    addDrivers(season, incoming);
}

/// Where each driver and team of an import is in the season, by the id that the import gave it.
struct Counterparts {
    QHash<QString, int> drivers;
    QHash<QString, int> teams;
};

/// What the source has no word on, such as a bonus entered by hand, stays as it was in `old`.
template <class Value>
void keepUnlessStated(Value Entry::* member, QList<Entry>& results, const QHash<QString, const Entry*>& old) {
    const Entry blank;
    if (std::ranges::any_of(std::as_const(results),
                            [&](const Entry& entry) { return entry.*member != blank.*member; }))
        return;
    for (Entry& entry : results)
        if (const Entry* before = old.value(entry.driver))
            entry.*member = before->*member;
}

void enter(Scenario& season, Destination to, const Session& stated, const Counterparts& counterparts) {
    Session& session = sessionOf(season, to.round, to.session);
    const QList<Entry> before = std::exchange(session.results, stated.results);
    session.scale = stated.scale != 1 ? stated.scale : session.scale;
    const QHash<QString, const Entry*> old = firstEntries(before);
    for (Entry& entry : session.results) {
        entry.team = entry.team.isEmpty() ? QString() : season.teams.at(counterparts.teams[entry.team]).id;
        const Driver& driver = season.drivers.at(counterparts.drivers[entry.driver]);
        if (const Entry* earlier = old.value(driver.id)) {
            entry.team = entry.team.isEmpty() ? earlier->team : entry.team;
            entry.unknown = earlier->unknown;
        }
        reassign(entry, driver);
    }
    keepUnlessStated(&Entry::fastestLap, session.results, old);
    keepUnlessStated(&Entry::pole, session.results, old);
    keepUnlessStated(&Entry::eligible, session.results, old);
    keepUnlessStated(&Entry::bonus, session.results, old);
    keepUnlessStated(&Entry::time, session.results, old);
}

/// A round goes by its number, or by its name, or else after the others.
int placeOf(const Scenario& season, const Round& round, int statedIndex) {
    const auto named = std::ranges::find(season.rounds, nameKey(round.name),
                                         [](const Round& each) { return nameKey(each.name); });
    return statedIndex >= 0 ? statedIndex : static_cast<int>(named - season.rounds.begin());
}

} // namespace

Result<Destination> destinationOf(const Scenario& season, Destination usual, const ImportOptions& options) {
    const int rounds = std::max(static_cast<int>(season.rounds.size()), usual.round);
    Question question{Question::Topic::Setting, "round", {}, Message::tr("Round")};
    for (int index = -1; index <= rounds; ++index) {
        const int round = index < 0 ? usual.round : index;
        if (index == usual.round)
            continue;
        question.choices << QString::number(round + 1);
        question.choiceLabels.push_back(round >= season.rounds.size()
                                            ? Message::tr("%1: a new round").with(round + 1)
                                            : (season.rounds[round].hasResults()
                                                   ? Message::tr("%1: %2, already run")
                                                   : Message::tr("%1: %2"))
                                                  .with(round + 1, season.rounds[round].name));
    }
    if (!season.rounds.isEmpty())
        offer(options, question);
    Tokens sessions = sessionTokens();
    std::swap(sessions[0], sessions[static_cast<size_t>(usual.session)]);
    offer(options, settingQuestion("session", Message::tr("Session"), sessions));
    SettingsReader settings(options.settings);
    const Destination chosen{settings.integer("round", 1, rounds + 1, usual.round + 1) - 1,
                             settings.choice("session", sessionTokens(), usual.session)};
    return {chosen, settings.problems()};
}

Result<Scenario> merged(Scenario season, Source source, const QString& name, const ImportOptions& options) {
    // The source's points are of its own system, and tell nothing about this one.
    for (SourceResult& result : source.results)
        result.points.reset();
    source.totals.clear();
    Settings settings = options.settings;
    settings.insert("historic", "false");
    if (season.year > 0 && !settings.contains("season") &&
        std::ranges::count(source.results, season.year, &SourceResult::season) > 0)
        settings.insert("season", QString::number(season.year));
    Result<Scenario> incoming = buildSeason(source, name, settings, false, options.cancelled);
    if (!incoming)
        return incoming;
    const Message where = Message::verbatim(name);
    if (season.year > 0 && incoming->year > 0 && incoming->year != season.year)
        return error("other-season", where,
                     Message::tr("These results are of %1, and the season is %2.")
                         .with(QString::number(incoming->year), QString::number(season.year)));
    Problems problems = incoming.problems();
    std::erase_if(problems, [](const Problem& problem) {
        return problem.code == "newest-preset" || problem.code == "sprint-without-race";
    });
    append(problems, matchNames(season, *incoming, where, options.cancelled));
    if (incoming->rounds.isEmpty())
        addDrivers(season, *incoming);
    addNewcomers(season, *incoming);
    const Counterparts counterparts{indexesIn(season.drivers, incoming->drivers),
                                    indexesIn(season.teams, incoming->teams)};

    const auto any = [&source](auto holds) { return std::ranges::any_of(source.results, holds); };
    const bool isLoose = any(&SourceResult::isLoose);
    const bool isUnnamed = isLoose && std::ranges::all_of(source.results, &SourceResult::isUnnamed);
    const bool isNumbered =
        source.numbersRounds && any([](const SourceResult& result) { return result.round > 0; });
    const qsizetype roundsBefore = season.rounds.size();
    int sessions = 0;
    forEachSession(*incoming, [&sessions](int, SessionType, const Session& session) {
        sessions += !session.results.isEmpty();
    });
    forEachSession(*incoming, [&](int index, SessionType type, const Session& session) {
        const Round& round = incoming->rounds.at(index);
        if (hasErrors(problems) || isCancelled(options.cancelled) ||
            (session.results.isEmpty() && sessions == 1))
            return;
        // One race's file may be called the same every week, but a workbook's sheets are named for their
        // races.
        const int named = placeOf(season, round, isNumbered && !isLoose ? index : -1);
        const bool goesByName =
            !isUnnamed && named < roundsBefore && (sessions > 1 || !season.rounds[named].hasResults());
        Destination to{isLoose && !goesByName ? nextRound(season) : named, type};
        if (sessions == 1)
            to = valueAt(where, destinationOf(season, to, options), problems);
        while (to.round > season.rounds.size())
            addRound(season, 'R' + QString::number(season.rounds.size() + 1));
        if (to.round == season.rounds.size())
            addRound(season, isUnnamed ? numberedRoundName(to.round) : round.name);
        if (session.results.isEmpty())
            return;
        append(problems, penaltiesLostWith(sessionOf(season, to.round, to.session).results, where));
        enter(season, to, session, counterparts);
    });
    if (const std::optional<Problem> mistake = sizeMistake(season))
        return *mistake;
    return {season, problems};
}

QHash<QString, const Entry*> firstEntries(const QList<Entry>& results) {
    QHash<QString, const Entry*> entries;
    for (const Entry& entry : results)
        if (!entries.contains(entry.driver))
            entries.insert(entry.driver, &entry);
    return entries;
}

Problems penaltiesLostWith(const QList<Entry>& replaced, const Message& where) {
    if (std::ranges::all_of(replaced, [](const Entry& entry) { return entry.penalties.isEmpty(); }))
        return {};
    return {warning("penalties-replaced", where,
                    Message::tr("The new order is taken as final, so the penalties that changed the old one "
                                "are gone. Points penalties stay."))};
}

Message summarise(const Scenario& season) {
    return Message::tr("%1 and %2, with %3 run.")
        .with(Message::tr("%n driver(s)", nullptr, static_cast<int>(season.drivers.size())),
              Message::tr("%n team(s)", nullptr, static_cast<int>(season.teams.size())),
              Message::tr("%n round(s)", nullptr, roundsRun(season)));
}

Change describeChange(const Scenario& before, const Scenario& after) {
    Change change;
    CellList added;
    CellList replaced;
    forEachSession(after, [&](int round, SessionType type, const Session& session) {
        const Session* old = round < before.rounds.size() ? before.rounds[round].session(type) : nullptr;
        if (!session.results.isEmpty() && (!old || *old != session))
            (old && !old->results.isEmpty() ? replaced : added)
                .emplace_back(type == SessionType::Race &&
                                      after.rounds[round].name == numberedRoundName(round)
                                  ? Message::verbatim(after.rounds[round].name)
                                  : describeSession(after, round, type));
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
    // nicknames.
    QSet<QString> racers;
    forEachSession(after, [&](int round, SessionType type, const Session& session) {
        const Session* old = round < before.rounds.size() ? before.rounds[round].session(type) : nullptr;
        for (const Entry& entry : !old || *old != session ? session.results : QList<Entry>())
            racers << entry.driver;
    });
    if (added.empty() && replaced.empty())
        change.fit = change.lines.empty() ? Change::Fit::Yes : Change::Fit::IfOwn;
    else
        change.fit = newcomers.size() * 2 > racers.size() && !before.drivers.isEmpty()
                         ? (added.size() == 1 && replaced.empty() ? Change::Fit::IfOwn : Change::Fit::No)
                     : added.size() + replaced.size() == 1 ? Change::Fit::Yes
                                                           : Change::Fit::IfOwn;
    return change;
}

} // namespace playbench::championship
