#include "core/championship/import/source.h"

#include "core/common/names.h"

namespace playbench::championship::detail {
namespace {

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
        years << QString::number(year);
    Problem problem = error("which-season", Message::verbatim(name),
                            wanted == 0 ? Message::tr("This holds several seasons, and one must be chosen.")
                                        : Message::tr("This holds no season %1.").with(wanted));
    problem.question = Question{Question::Topic::Setting, "season", years, Message::tr("Season")};
    return problem;
}

/// Gives each name an index in order of first appearance, whatever its case, accents and punctuation.
class NameIndex {
public:
    int operator()(const QString& name) {
        const auto known = spelled_.constFind(name);
        if (known != spelled_.constEnd())
            return *known;
        const QString key = foldName(name).isEmpty() ? name : foldName(name);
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

    void add(const SourceResult& result) {
        const int roundIndex = roundOf(result);
        Entry entry = result.entry;
        entry.team = teamId(entry.team);
        Driver& driver = driverOf(result);
        entry.driver = driver.id;
        driver.number = entry.number.isEmpty() ? driver.number : entry.number;
        driver.team = entry.team.isEmpty() ? driver.team : entry.team;

        Round& round = season.rounds[roundIndex];
        if (result.session == SessionType::Sprint && !round.sprint)
            round.sprint.emplace();
        Session& session = result.session == SessionType::Race ? round.race : *round.sprint;
        if (result.scale && !session.results.isEmpty() && *result.scale != session.scale)
            problems.push_back(
                error("mixed-scale", atLine(result.file, result.line),
                      Message::tr("The scale here is %1, but earlier rows of this race have %2.")
                          .with(*result.scale, session.scale)));
        session.scale = result.scale.value_or(session.scale);
        if (result.scale && result.session == SessionType::Race)
            statedScales.insert(roundIndex);
        session.results << entry;
    }

    void nameRounds() {
        QHash<QString, int> ids;
        for (Round& round : season.rounds) {
            if (round.name.isEmpty())
                round.name = 'R' + QString::number(ids.size() + 1);
            round.id = freshId(round.name, ids);
            ids.insert(round.id, 0);
        }
    }

private:
    /// A stated number places a round. Without one, a race joins the round of its name, or comes next.
    int roundOf(const SourceResult& result) {
        const int nameIndex = result.race.isEmpty() ? -1 : raceNames_(result.race);
        const int index = result.round > 0
                              ? result.round - 1
                              : roundsByName_.value(nameIndex, static_cast<int>(season.rounds.size()));
        if (index >= season.rounds.size())
            season.rounds.resize(index + 1);
        Round& round = season.rounds[index];
        if (round.name.isEmpty())
            round.name = result.race;
        else if (nameIndex >= 0 && nameIndex != raceNames_(round.name) &&
                 result.session == SessionType::Race && !round.race.results.isEmpty())
            problems.push_back(error("mixed-race", atLine(result.file, result.line),
                                     Message::tr("Round %1 is “%2” here, but “%3” in an earlier row.")
                                         .with(index + 1, excerpt(result.race), excerpt(round.name))));
        if (nameIndex >= 0)
            roundsByName_.insert(nameIndex, index);
        return index;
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
        const int index = driverNames_(result.entry.driver);
        if (index == season.drivers.size()) {
            Driver driver{.id = freshId(result.entry.driver, driverIds_), .country = result.country};
            rename(driver, result.entry.driver);
            if (!result.surname.isEmpty()) {
                driver.givenName = result.givenName;
                driver.surname = result.surname;
            }
            driverIds_.insert(driver.id, index);
            season.drivers << driver;
        }
        return season.drivers[index];
    }

    NameIndex raceNames_;
    NameIndex teamNames_;
    NameIndex driverNames_;
    QHash<int, int> roundsByName_;
    QHash<QString, int> teamIds_;
    QHash<QString, int> driverIds_;
};

std::optional<Problem> sizeMistake(const Scenario& season, const SourceResult& latest) {
    if (season.rounds.size() > maxRounds)
        return overLimit(atLine(latest.file, latest.line), Message::tr("rounds"), maxRounds);
    if (season.drivers.size() > maxDrivers || season.teams.size() > maxDrivers)
        return overLimit(atLine(latest.file, latest.line),
                         season.drivers.size() > maxDrivers ? Message::tr("drivers") : Message::tr("teams"),
                         maxDrivers);
    return std::nullopt;
}

void chooseSystem(SeasonBuilder& builder, const Message& where, bool isHistoric) {
    Scenario& season = builder.season;
    const Result<PointsSystem> preset = presetFor(season.year);
    if (isHistoric && preset) {
        season.ownSystem = valueAt(where, preset, builder.problems);
        builder.problems.push_back(note(
            "historic", where,
            Message::tr(
                "Read as the Formula 1 season of %1, with that year's points system, scales and rulings.")
                .with(season.year)));
        builder.problems.back().question =
            Question{Question::Topic::Setting,
                     "historic",
                     {"true", "false"},
                     Message::tr("This is Formula 1: use that year's points and rulings")};
        applyHistory(season, builder.statedScales, builder.problems);
    } else {
        season.ownSystem = presets().back();
        builder.problems.push_back(note(
            "newest-preset", where,
            Message::tr("No Formula 1 year applies, so the newest points system, %1's, is taken as its own.")
                .with(season.ownSystem.name)));
    }
    season.system = season.ownSystem;
}

} // namespace

Result<Scenario> buildSeason(const Source& source, const QString& name, const Settings& settings) {
    SettingsReader reader(settings);
    const int wantedYear = reader.integer("season", 1, maxYear, 0);
    const bool isHistoric = reader.flag("historic", true);
    if (hasErrors(source.problems) || hasErrors(reader.problems()))
        return hasErrors(source.problems) ? source.problems : reader.problems();
    if (source.results.empty())
        return error("empty", Message::verbatim(name), Message::tr("There are no results in it."));
    if (std::ssize(source.results) > maxResults)
        return overLimit(Message::verbatim(name), Message::tr("results"), maxResults);
    const Result<Results> results = chooseSeason(source, name, wantedYear);
    if (!results)
        return results.problems();

    SeasonBuilder builder;
    builder.problems = source.problems;
    builder.season.year = results->front()->season > 0 ? results->front()->season : wantedYear;
    for (const SourceResult* result : *results) {
        const size_t known = builder.problems.size();
        builder.add(*result);
        if (const std::optional<Problem> mistake = sizeMistake(builder.season, *result))
            return *mistake;
        if (builder.problems.size() > known && hasEnoughErrors(builder.problems))
            return builder.problems;
    }
    builder.nameRounds();
    chooseSystem(builder, Message::verbatim(name), isHistoric);
    return {builder.season, builder.problems};
}

} // namespace playbench::championship::detail
