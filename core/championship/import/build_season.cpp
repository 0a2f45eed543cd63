#include "core/championship/import/formats.h"

#include "core/championship/import/doubles.h"
#include "core/championship/import/round_draft.h"
#include "core/championship/model/classes.h"
#include "core/championship/model/edits.h"
#include "core/championship/model/what_if.h"
#include "core/championship/rules/standings.h"
#include "core/common/names.h"

namespace playbench::championship {
namespace {

using Part = RoundDraft::Part;
using Results = std::vector<const SourceResult*>;

Result<Results> chooseSeason(const Source& source, const QString& name, int wanted) {
    QMap<int, Results> bySeason;
    for (const SourceResult& result : source.results)
        bySeason[result.season].push_back(&result);
    // Results that state no year belong to whichever season is chosen.
    Results chosen = bySeason.take(0);
    if (bySeason.isEmpty())
        return chosen;
    if (wanted == 0 && bySeason.size() == 1)
        wanted = bySeason.firstKey();
    if (bySeason.contains(wanted)) {
        chosen.insert(chosen.begin(), bySeason[wanted].begin(), bySeason[wanted].end());
        return chosen;
    }
    QStringList years;
    for (const int year : bySeason.keys())
        years.prepend(QString::number(year));
    Problem problem = error("which-season", Message::verbatim(name),
                            wanted == 0 ? Message::tr("This holds several seasons, and one must be chosen.")
                                        : Message::tr("This holds no season %1.").with(wanted));
    problem.question = Question{Question::Topic::Setting, "season", years, Message::tr("Season")};
    problem.question->hasLikeliest = wanted == 0;
    return problem;
}

/// Gives each name an index in order of first appearance, whatever its case, accents and punctuation.
class NameIndex {
public:
    int operator()(const QString& name) {
        const auto known = spelled_.constFind(name);
        if (known != spelled_.constEnd())
            return *known;
        const QString key = nameKey(name);
        const int index = folded_.value(key, static_cast<int>(folded_.size()));
        folded_.insert(key, index);
        spelled_.insert(name, index);
        return index;
    }

private:
    QHash<QString, int> spelled_;
    QHash<QString, int> folded_;
};

class SeasonBuilder {
public:
    Scenario season;
    Problems problems;
    QSet<int> statedScales;
    QSet<int> inputsWithRaces;
    std::vector<StatedPoints> stated;
    std::vector<RoundDraft> drafts;

    /// Returns the result's entry, with ids for names.
    Entry enrol(const SourceResult& result) {
        Entry entry = result.entry;
        const bool isByNumber = entry.driver.isEmpty();
        Driver& driver = isByNumber && byNumber_.contains(entry.number)
                             ? season.drivers[byNumber_[entry.number]]
                             : driverOf(result);
        if (!result.simId.isEmpty() && !driver.simIds.contains(result.simId))
            driver.simIds << result.simId;
        entry.driver = driver.id;
        entry.team = entry.team.isEmpty() && isByNumber ? driver.team : teamId(entry.team);
        driver.number = entry.number.isEmpty() ? driver.number : entry.number;
        driver.team = entry.team.isEmpty() ? driver.team : entry.team;
        entry.carClass = entry.carClass.isEmpty() ? driver.carClass : classSpelt(entry.carClass);
        driver.carClass = entry.carClass;
        return entry;
    }

    /// From here on, a result that has only a number means the roster's driver.
    void closeRoster() {
        for (int index = 0; index < season.drivers.size(); ++index)
            byNumber_.insert(season.drivers[index].number, index);
    }

    void schedule(const SourceResult& session) { partOf(roundOf(session), session); }

    void add(const SourceResult& result) {
        const int roundIndex = roundOf(result);
        const Entry entry = enrol(result);

        Part& part = partOf(roundIndex, result);
        Session& session = part.session;
        if (result.scale && !session.results.isEmpty() && *result.scale != session.scale)
            problems.push_back(
                error("mixed-scale", atLine(result.file, result.line),
                      Message::tr("The scale here is %1, but earlier rows of this race have %2.")
                          .with(*result.scale, session.scale)));
        session.scale = result.scale.value_or(session.scale);
        if (result.scale && result.session == SessionType::Race)
            statedScales.insert(roundIndex);
        session.results << entry;
        if (result.points) {
            part.statedPoints.resize(session.results.size());
            part.statedPoints.back() = result.points;
        }
    }

    void finishRounds() {
        QHash<QString, int> ids;
        for (RoundDraft& draft : drafts) {
            Round& round =
                season.rounds.emplace_back(draft.finish(static_cast<int>(ids.size()), stated, problems));
            if (round.name.isEmpty())
                round.name = 'R' + QString::number(ids.size() + 1);
            round.id = freshId(round.name, ids);
            ids.insert(round.id, 0);
        }
    }

private:
    Part& partOf(int round, const SourceResult& row) {
        Part& part = drafts[round].partFor(row);
        if (drafts[round].size() > maxSessions)
            problems.push_back(
                overLimit(atLine(row.file, row.line), Message::tr("sessions in one round"), maxSessions));
        return part;
    }

    /// Two files may be two races at one track. A sprint or a qualifying waits for the race that follows it.
    int roundOfFile(const SourceResult& result) {
        if (!roundsByInput_.contains(result.input)) {
            const bool hasRace = inputsWithRaces.contains(result.input);
            const bool joinsNextRace = hasRace || (result.session == SessionType::Qualifying &&
                                                   !drafts.empty() && drafts.back().name != result.race);
            if (drafts.empty() || (!hasRace && drafts.back().has(result.session)) ||
                (joinsNextRace && drafts.back().hasRaceResults()))
                drafts.emplace_back();
            const int last = static_cast<int>(drafts.size()) - 1;
            if (hasRace || drafts.back().name.isEmpty())
                drafts.back().name = result.isUnnamed ? numberedRoundName(last) : result.race;
            roundsByInput_.insert(result.input, last);
        }
        return roundsByInput_[result.input];
    }

    /// A stated number places a round. Without one, a race joins the round of its name, or comes next.
    int roundOf(const SourceResult& result) {
        if (result.isLoose)
            return roundOfFile(result);
        const auto count = static_cast<int>(drafts.size());
        const int nameIndex = result.race.isEmpty() ? -1 : raceNames_(result.race);
        const int index = result.round > 0 ? result.round - 1 : roundsByName_.value(nameIndex, count);
        if (result.round == 0 && result.session == SessionType::Sprint && index == count)
            doubtSprint(result);
        if (index >= count)
            drafts.resize(index + 1);
        if (drafts[index].name.isEmpty())
            drafts[index].name = result.race;
        if (nameIndex >= 0)
            roundsByName_.insert(nameIndex, index);
        return index;
    }

    /// "PRO" and "Pro" are one class, spelt as it first was.
    QString classSpelt(const QString& name) {
        QString& spelling = classes_[name.simplified().toCaseFolded()];
        spelling = spelling.isEmpty() ? name.simplified() : spelling;
        return spelling;
    }

    /// Its race may be still to run, or its name may be mistyped.
    void doubtSprint(const SourceResult& sprint) {
        QStringList races;
        for (const RoundDraft& round : drafts)
            if (round.hasRaceResults())
                races << round.name;
        const Message doubt =
            Message::tr(
                "No race is named “%1”, so this sprint starts a new round, whose race is still to run.")
                .with(excerpt(sprint.race));
        if (!races.isEmpty())
            problems.push_back(warning("sprint-without-race", atLine(sprint.file, sprint.line),
                                       withLikelySuggestion(doubt, sprint.race, races)));
    }

    QString teamId(const QString& name) {
        if (name.isEmpty())
            return {};
        const int index = teamNames_(name);
        if (index == season.teams.size()) {
            season.teams << Team{freshId(name, teamIds_), name.simplified()};
            teamIds_.insert(season.teams.last().id, index);
        }
        return season.teams.at(index).id;
    }

    Driver& driverOf(const SourceResult& result) {
        const QString name = result.entry.driver.isEmpty() ? '#' + result.entry.number : result.entry.driver;
        const int index = driverNames_(name);
        if (index == season.drivers.size()) {
            Driver driver{.id = freshId(name, driverIds_), .country = result.country};
            rename(driver, name);
            if (!result.surname.isEmpty()) {
                driver.givenName = result.givenName;
                driver.surname = result.surname;
            }
            driverIds_.insert(driver.id, index);
            season.drivers << driver;
        }
        return season.drivers[index];
    }

    QHash<QString, QString> classes_;
    NameIndex raceNames_;
    NameIndex teamNames_;
    NameIndex driverNames_;
    QHash<int, int> roundsByName_;
    QHash<int, int> roundsByInput_;
    QHash<QString, int> byNumber_;
    QHash<QString, int> teamIds_;
    QHash<QString, int> driverIds_;
};

/// Feeds the builder until the input is over a limit or has errors enough, or the work is cancelled.
template <class Records, class Feed>
bool feed(SeasonBuilder& builder, const Records& records, const Cancelled& cancelled, Feed add) {
    const Scenario& season = builder.season;
    for (const SourceResult* record : records) {
        if (isCancelled(cancelled)) {
            builder.problems.push_back(readingCancelled());
            return false;
        }
        const size_t known = builder.problems.size();
        add(*record);
        if (builder.drafts.size() > maxRounds || season.drivers.size() > maxDrivers ||
            season.teams.size() > maxDrivers) {
            builder.problems.push_back(
                sizeMistake(season).value_or(overLimit({}, Message::tr("rounds"), maxRounds)));
            builder.problems.back().where = atLine(record->file, record->line);
            return false;
        }
        if (builder.problems.size() > known && hasEnoughErrors(builder.problems))
            return false;
    }
    return true;
}

Results ofYear(const std::vector<SourceResult>& records, int year) {
    Results kept;
    for (const SourceResult& record : records)
        if (record.season == 0 || record.season == year)
            kept.push_back(&record);
    return kept;
}

void chooseSystem(SeasonBuilder& builder, const Source& source, const Message& where, bool isHistoric,
                  const Cancelled& cancelled) {
    Scenario& season = builder.season;
    Problems& problems = builder.problems;
    const std::vector<StatedPoints>& stated = builder.stated;
    const Result<PointsSystem> preset = presetFor(season.year);
    season.ownSystem = source.system.value_or(presets().back());
    if (isHistoric && preset) {
        season.ownSystem = valueAt(where, preset, problems);
        problems.push_back(note(
            "historic", where,
            Message::tr(
                "Read as the Formula 1 season of %1, with that year's points system, scales and rulings.")
                .with(season.year)));
        problems.back().question =
            Question{Question::Topic::Setting,
                     "historic",
                     {"true", "false"},
                     Message::tr("This is Formula 1: use that year's points and rulings")};
        applyHistory(season, builder.statedScales, problems);
    } else if (const std::optional<PointsSystem> inferred =
                   inferSystem(season, stated, source.statesFastestLaps, cancelled)) {
        season.ownSystem = *inferred;
        problems.push_back(
            note("inferred-system", where,
                 Message::tr("Inferred from the source's points: its points system is %1.")
                     .with(inferred->name.isEmpty() ? formatPoints(inferred->racePoints) : inferred->name)));
    } else if (!source.system) {
        problems.push_back(note(
            "newest-preset", where,
            Message::tr("No Formula 1 year applies, so the newest points system, %1's, is taken as its own.")
                .with(season.ownSystem.name)));
    }
    season.system = season.ownSystem;
    if (const std::optional<PointsSystem> other =
            isHistoric && preset ? otherYearsSystem(season, stated, cancelled) : std::nullopt) {
        season.system = *other;
        problems.push_back(note(
            "inferred-system", where,
            Message::tr("Inferred from the source's points: its points system is %1.").with(other->name)));
    }
    explainPoints(season, stated, source.statesFastestLaps, problems, cancelled);
    if (isHistoric && preset && !hasClasses(season))
        season.realFingerprint = fingerprintOf(season);
}

void checkAgainstSource(const Scenario& season, const Source& source, const Message& where,
                        Problems& problems) {
    if (!source.pages.isEmpty())
        problems.push_back(
            note("credit", where, Message::tr("Results from Jolpica F1, under CC BY-NC-SA 4.0.")));
    for (const auto& [seen, total] : source.pages)
        if (seen != total)
            problems.push_back(warning(
                "missing-pages", where,
                Message::tr("These pages hold %1 results, but their list has %2.").with(seen, total)));
    for (const Standing& standing :
         source.totals.isEmpty() ? Standings() : standings(season, Title::Drivers)) {
        const QString& name = season.drivers[standing.index].name;
        if (const Fraction total = source.totals.value(name, standing.points);
            boost::abs(total - standing.points) >= Fraction(1, 100))
            problems.push_back(
                warning("total-differs", where,
                        Message::tr("The source gives %1 a total of %2, but the positions give %3.")
                            .with(name, total, standing.points)));
    }
}

} // namespace

Result<Scenario> buildSeason(const Source& source, const QString& name, const Settings& settings,
                             bool mayBeEmpty, const Cancelled& cancelled) {
    if (isCancelled(cancelled))
        return readingCancelled();
    const Message where = Message::verbatim(name);
    SettingsReader reader(settings);
    const int wantedYear = reader.integer("season", 1, maxYear, 0);
    const bool isHistoric = reader.flag("historic", true);
    if (hasErrors(source.problems) || hasErrors(reader.problems()))
        return hasErrors(source.problems) ? source.problems : reader.problems();
    if (source.results.empty() && source.roster.empty() && source.calendar.empty() && !mayBeEmpty)
        return error("empty", where, Message::tr("There are no results in it."));
    if (source.isOverfull())
        return overLimit(where, Message::tr("results"), maxResults);
    Result<Results> results = chooseSeason(source, name, wantedYear);
    if (!results)
        return results.problems();

    SeasonBuilder builder;
    builder.problems = source.problems;
    builder.season.classifiedShare = source.classifiedShare;
    for (const SourceResult* result : *results)
        if (result->session == SessionType::Race)
            builder.inputsWithRaces << result->input;
    const int statedYear = !results->empty()         ? results->front()->season
                           : source.calendar.empty() ? 0
                                                     : source.calendar.front().season;
    const int year = builder.season.year = statedYear > 0 ? statedYear : wantedYear;
    // Races without round numbers take their order from their files, and their sprints then join them by
    // name.
    std::ranges::stable_partition(*results, [](const SourceResult* result) {
        return result->round > 0 || result->isLoose || result->session == SessionType::Race;
    });
    if (!feed(builder, ofYear(source.roster, year), cancelled,
              [&builder](const SourceResult& driver) { builder.enrol(driver); }))
        return builder.problems;
    builder.closeRoster();
    if (!feed(builder, ofYear(source.calendar, year), cancelled,
              [&builder](const SourceResult& session) { builder.schedule(session); }) ||
        !feed(builder, *results, cancelled, [&builder](const SourceResult& result) { builder.add(result); }))
        return builder.problems;
    if (!source.system && !areDoublesUsual(year, settings))
        for (RoundDraft& draft : builder.drafts)
            draft.settleDoubles(builder.season.drivers, settings, builder.problems);
    builder.finishRounds();
    if (hasErrors(builder.problems))
        return builder.problems;
    if (const std::optional<Problem> doubt =
            reader.has("historic") ? std::nullopt : doubtAboutHistory(builder.season, where))
        return *doubt;
    chooseSystem(builder, source, where, isHistoric, cancelled);
    if (isCancelled(cancelled))
        return readingCancelled();
    // Results alone do not say how many rounds are left, unless they are of a past Formula 1 season.
    const bool isPast = isReal(builder.season) && year < presets().back().name.toInt();
    // Nor do a grid's columns, unless some wait for their results.
    const bool hasCalendar =
        !ofYear(source.calendar, year).empty() &&
        (source.numbersRounds || !std::ranges::all_of(builder.season.rounds, &Round::hasResults));
    builder.season.isCalendarOpen = !isPast && !source.system && !hasCalendar;
    checkAgainstSource(builder.season, source, where, builder.problems);
    return {builder.season, builder.problems};
}

} // namespace playbench::championship
