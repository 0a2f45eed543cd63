#include "core/championship/import/merge.h"

#include "core/championship/import/driver_finder.h"
#include "core/championship/import/import.h"
#include "core/championship/import/repeats.h"
#include "core/championship/model/calendar.h"
#include "core/championship/model/classes.h"
#include "core/championship/model/edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/model/what_if.h"
#include "core/championship/rules/penalties.h"
#include "core/common/names.h"
#include "core/files/preview.h"

namespace playbench::championship {
namespace {

/// Gives `incoming`'s drivers and teams the names that they have in `season`.
Problems matchNames(const Scenario& season, Scenario& incoming, const Message& where,
                    const ImportOptions& options) {
    const DriverFinder find(season);
    const bool isRoster = incoming.rounds.isEmpty();
    const QHash<QString, int> drivers = indexById(season.drivers);
    QHash<QString, QString> teams;
    for (const Team& team : season.teams)
        for (const QString& name : team.aliases + QStringList{team.name})
            teams.insert(nameKey(name), team.name);
    QSet<QString> present;
    for (const Driver& driver : std::as_const(incoming.drivers))
        for (const QString& id : find(driver.name, true))
            present << season.drivers[drivers[id]].name;
    for (const Team& team : std::as_const(incoming.teams))
        present << teams.value(nameKey(team.name));
    NewNames newNames(season, options.aliases, present);
    Problems problems;
    const auto report = [&](const Problem& problem) {
        // A roster, or a season's first results, are expected to be new.
        if (problem.severity == Severity::Error || (!isRoster && problem.question))
            problems.push_back(problem);
    };
    for (Driver& driver : incoming.drivers) {
        if (hasEnoughErrors(problems) || isCancelled(options.cancelled))
            return problems;
        // A player called Sam is not Sam Tate unless the user says so.
        const bool isWhole = isRoster || !driver.simIds.isEmpty() || options.aliases.contains(driver.name);
        QStringList names = find(driver.name, isWhole);
        for (QString& name : names)
            name = season.drivers[drivers[name]].name;
        if (names.size() == 1) {
            driver.name = names.first();
        } else if (names.isEmpty()) {
            report(newNames.aboutDriver(where, driver.name));
        } else if (!isRoster) {
            problems.push_back(
                error("ambiguous-driver", where,
                      Message::tr("“%1” could be any of: %2.").with(excerpt(driver.name), names)));
            problems.back().question = whichName(driver.name, names);
        }
    }
    for (Team& team : incoming.teams) {
        if (!teams.contains(nameKey(team.name)) && !hasEnoughErrors(problems))
            report(newNames.aboutTeam(where, team.name));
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

/// A source with only some of the classes leaves the others' results alone, if their positions are their own.
QList<Entry> otherClasses(const Session& old, const Session& stated) {
    const QStringList incoming = classesIn(stated);
    const QStringList present = classesIn(old);
    if (incoming.contains(QString()) || present.contains(QString()) || (!old.isByClass && present.size() > 1))
        return {};
    QList<Entry> others = old.results;
    others.removeIf([&](const Entry& entry) {
        return incoming.contains(entry.carClass) ||
               std::ranges::count(stated.results, entry.driver, &Entry::driver) > 0;
    });
    return others;
}

/// A driver whose new result comes with a penalty must not get the old one as well.
QList<Entry> withoutRestated(QList<Entry> old, const Session& stated) {
    const QHash<QString, const Entry*> entries = firstEntries(stated.results);
    old.removeIf([&entries](const Entry& entry) {
        return entries.contains(entry.driver) && isPenalised(*entries[entry.driver]);
    });
    return old;
}

Problems enter(Scenario& season, Destination to, const Session& stated, const Counterparts& counterparts,
               const Message& where) {
    Session& session =
        sessionOf(season, to.round, ensureSession(season.rounds[to.round], to.type, to.ordinal));
    const Session former = session;
    const QStringList classes = classesOf(season);
    QList<Entry> before = std::exchange(session.results, stated.results);
    session.scale = stated.scale != 1 ? stated.scale : session.scale;
    session.name = session.name.isEmpty() ? stated.name : session.name;
    const QHash<QString, const Entry*> old = firstEntries(before);
    for (Entry& entry : session.results) {
        entry.team = entry.team.isEmpty() ? QString() : season.teams.at(counterparts.teams[entry.team]).id;
        const Driver& driver = season.drivers.at(counterparts.drivers[entry.driver]);
        if (const Entry* earlier = old.value(driver.id)) {
            entry.team = entry.team.isEmpty() ? earlier->team : entry.team;
            entry.carClass = entry.carClass.isEmpty() ? earlier->carClass : entry.carClass;
            entry.unknown = earlier->unknown;
        }
        for (const QString& known : classes)
            if (known.compare(entry.carClass, Qt::CaseInsensitive) == 0)
                entry.carClass = known;
        entry.driver = driver.id;
        applySeat(season, to.round, entry);
        reassign(entry, driver);
    }
    keepUnlessStated(&Entry::fastestLap, session.results, old);
    keepUnlessStated(&Entry::pole, session.results, old);
    if (std::ranges::count(stated.results, Eligibility::Yes, &Entry::eligible) == stated.results.size())
        for (Entry& entry : session.results)
            if (const Entry* earlier = old.value(entry.driver))
                entry.eligible = earlier->eligible;
    keepUnlessStated(&Entry::bonus, session.results, old);
    keepUnlessStated(&Entry::time, session.results, old);

    const QList<Entry> others = otherClasses(former, session);
    before.removeIf([&others](const Entry& entry) { return others.contains(entry); });
    session.isByClass = looksByClass(session);

    const bool bringsPenalties = std::ranges::any_of(stated.results, isPenalised);
    Problems notes =
        keepPenalties(season, session, bringsPenalties ? withoutRestated(before, session) : before, where);
    if (!others.isEmpty()) {
        numberByClass(session);
        session.results = others + session.results;
    }
    return notes;
}

/// Where one of an import's sessions goes in a round: to the session of its name, or else of its type and
/// number.
Destination counterpartIn(const Scenario& season, int round, const Round& incoming, int index) {
    const Session& stated = incoming.sessions[index];
    const QString name = nameKey(stated.name.isEmpty() ? incoming.name : stated.name);
    const Round own = season.rounds.value(round);
    for (int each = 0; each < own.sessions.size(); ++each) {
        const bool isNamed = nameKey(sessionName(own, each).english()) == name ||
                             nameKey(raceName(own, each).english()) == name;
        if (own.sessions[each].type == stated.type && isNamed)
            return {round, stated.type, ordinalOf(own, each)};
    }
    return {round, stated.type, ordinalOf(incoming, index)};
}

int firstRoundWithNoRace(const Scenario& season) {
    const int next = nextRound(season);
    const QList<Session> races = racesOf(season.rounds.value(next));
    return next + std::ranges::any_of(races, [](const Session& race) { return !race.results.isEmpty(); });
}

Problem askWhetherSprints(const Message& where) {
    return asking(
        "which-session", where,
        Message::tr("These rounds have results already. Are these their sprints, or their races again?"),
        {Question::Topic::Setting,
         "session",
         {"sprint", "race"},
         Message::tr("Session"),
         {Message::tr("Sprint"), Message::tr("Race")}});
}

/// A round goes by its number, or by its name, or else after the others.
int placeOf(const Scenario& season, const Round& round, int statedIndex) {
    const auto named = std::ranges::find(season.rounds, nameKey(round.name),
                                         [](const Round& each) { return nameKey(each.name); });
    return statedIndex >= 0 ? statedIndex : static_cast<int>(named - season.rounds.begin());
}

} // namespace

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
    const bool staysReal = isReal(season) && incoming->year == season.year && !isAltered(season);
    const Message where = Message::verbatim(name);
    if (season.year > 0 && incoming->year > 0 && incoming->year != season.year)
        return error("other-season", where,
                     Message::tr("These results are of %1, and the season is %2.")
                         .with(QString::number(incoming->year), QString::number(season.year)));
    Problems problems = incoming.problems();
    std::erase_if(problems, [](const Problem& problem) {
        return problem.code == "newest-preset" || problem.code == "sprint-without-race";
    });
    append(problems, matchNames(season, *incoming, where, options));
    if (incoming->rounds.isEmpty())
        addDrivers(season, *incoming);
    addNewcomers(season, *incoming);
    const Counterparts counterparts{indexesIn(season.drivers, incoming->drivers),
                                    indexesIn(season.teams, incoming->teams)};
    for (const Driver& driver : std::as_const(incoming->drivers)) {
        QStringList& ids = season.drivers[counterparts.drivers[driver.id]].simIds;
        (ids += driver.simIds).removeDuplicates();
    }
    season.classifiedShare = source.classifiedShare;

    const auto any = [&source](auto holds) { return std::ranges::any_of(source.results, holds); };
    const bool isLoose = any(&SourceResult::isLoose);
    const bool isUnnamed = isLoose && std::ranges::all_of(source.results, &SourceResult::isUnnamed);
    const bool isNumbered =
        source.numbersRounds && any([](const SourceResult& result) { return result.round > 0; });
    const qsizetype roundsBefore = season.rounds.size();
    int sessions = 0;
    forEachSession(*incoming,
                   [&sessions](int, int, const Session& session) { sessions += !session.results.isEmpty(); });
    for (int index = 0;
         index < incoming->rounds.size() && !hasErrors(problems) && !isCancelled(options.cancelled);
         ++index) {
        const Round& round = incoming->rounds.at(index);
        if (sessions == 1 && !round.hasResults())
            continue;
        // One race's file may be called the same every week, but a workbook's sheets are named for their
        // races.
        int place = placeOf(season, round, isNumbered && !isLoose ? index : -1);
        const bool goesByName = !isUnnamed && place < roundsBefore &&
                                (incoming->rounds.size() > 1 || !season.rounds[place].hasResults());
        const bool isNext = isLoose && !goesByName;
        if (isNext)
            place = sessions == 1 ? nextRound(season) : firstRoundWithNoRace(season);
        if (isLoose && sessions > 1 && incoming->rounds.size() == 1)
            place = valueAt(where, roundOf(season, place, options), problems);
        if (source.mayBeSprints && !isLoose && !options.settings.contains("session") &&
            season.rounds.value(place).hasResults())
            return askWhetherSprints(where);

        Scenario next = season;
        std::optional<Message> repeated;
        for (int part = 0; part < round.sessions.size() && !hasErrors(problems); ++part) {
            const Session& session = round.sessions[part];
            if (sessions == 1 && session.results.isEmpty())
                continue;
            Destination to = counterpartIn(next, place, round, part);
            if (sessions == 1)
                to = valueAt(where,
                             destinationOf(next,
                                           isNext && session.type == SessionType::Race ? nextRace(next) : to,
                                           options),
                             problems);
            while (to.round > next.rounds.size())
                addUnplannedRound(next, 'R' + QString::number(next.rounds.size() + 1));
            if (to.round == next.rounds.size())
                addUnplannedRound(next, isUnnamed ? numberedRoundName(to.round) : round.name);
            if (session.results.isEmpty())
                continue;
            // A round that a qualifying's file began is better named for its race's.
            if (QString& named = next.rounds[to.round].name; isLoose && !isUnnamed &&
                                                             session.type == SessionType::Race &&
                                                             named.contains("quali", Qt::CaseInsensitive))
                named = round.name;
            append(problems, enter(next, to, session, counterparts, where));
            if (!isNumbered || isLoose)
                repeated = repeated ? repeated : sessionRepeated(season, next, to);
        }
        if (valueAt(where, isWanted(repeated, options), problems))
            season = std::move(next);
    }
    if (staysReal)
        season.realFingerprint = fingerprintOf(season);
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

Problems keepPenalties(const Scenario& season, Session& session, const QList<Entry>& replaced,
                       const Message& where) {
    const auto placeOf = [](const Entry& entry) {
        return std::tie(entry.driver, entry.position, entry.status);
    };
    // An order that is just as the penalties left the old one already allows for them.
    const bool isFinalOrder = std::ranges::is_permutation(session.results, replaced, {}, placeOf, placeOf);
    Problems problems;
    int kept = 0;
    for (const Entry& old : replaced) {
        if (old.penalties.isEmpty())
            continue;
        const auto entry = std::ranges::find(session.results, old.driver, &Entry::driver);
        if (entry == session.results.end()) {
            problems.push_back(warning(
                "penalties-replaced", where,
                Message::tr("%1 is not in the new results, so their penalties in this session are gone.")
                    .with(nameOfId(season.drivers, old.driver))));
            continue;
        }
        entry->penalties = old.penalties;
        entry->finished = isFinalOrder ? old.finished : QString();
        kept += static_cast<int>(old.penalties.size());
    }
    if (kept > 0 && !isFinalOrder) {
        applyPenalties(session);
        problems.push_back(note("penalties-kept", where,
                                Message::tr("The order is taken as it was on the road, and the stewards' %n "
                                            "decision(s) (is|are) applied to it again.",
                                            nullptr, kept)));
    }
    return problems;
}

} // namespace playbench::championship
