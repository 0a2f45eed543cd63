#include "core/championship/import/import.h"

#include "core/championship/import/doubles.h"
#include "core/championship/import/driver_finder.h"
#include "core/championship/import/finishing_order.h"
#include "core/championship/import/identity.h"
#include "core/championship/import/merge.h"
#include "core/championship/import/repeats.h"
#include "core/championship/model/calendar.h"
#include "core/championship/model/edits.h"
#include "core/championship/model/sessions.h"
#include "core/files/preview.h"

#include <span>

namespace playbench::championship {
namespace {

/// Of two equal claims the first wins, so the particular come before the general.
const std::vector<SeasonFormat>& formats() {
    static const std::vector<SeasonFormat> all{
        jolpicaFormat(), assettoFormat(), competizioneFormat(), iRacingJsonFormat(),
        rFactorFormat(), openF1Format(),  examFormat(),         f1dbFormat(),
        ergastFormat(),  iRacingFormat(), f1GameFormat(),       gridFormat(),
        rosterFormat(),  resultsFormat(), orderFormat(),        calendarFormat()};
    return all;
}

QString formatOf(const TextFile& file, const ColumnChoices& choices) {
    const Result<int> index = chooseFormat(infoOf(formats()), file, {.columns = choices});
    return index ? formats()[*index].id : QString();
}

/// What the files hold. An order is put aside, since it needs the season that the others make.
struct Contents {
    Source source;
    TextFiles orders;
    bool hasTables = false;

    Aliases aliases; ///< The user's answers that the season is to remember.

    Contents(const TextFiles& files, const Scenario& season, const ImportOptions& options) {
        SettingsReader settings(options.settings);
        source.classifiedShare =
            settings.has("classified") ? settings.integer("classified", 0, 100, 0) : season.classifiedShare;
        source.problems = settings.problems();
        read(files, options);
        markLappedCars(source.results);
        aliases = identifyDrivers(source, season, options.aliases);
        dropRepeatedFiles(source, options);
    }

private:
    void read(const TextFiles& files, const ImportOptions& options) {
        for (const SeasonFormat& database : {f1dbFormat(), ergastFormat()}) {
            const auto isPart = [&](const TextFile& file) {
                return !isCancelled(options.cancelled) && database.recognise(file, options) == Claim::Sure;
            };
            if (const auto part = std::ranges::find_if(files, isPart);
                part != files.end() && (options.format.isEmpty() || options.format == database.id) &&
                chooseFormat({database}, *part, options)) {
                hasTables = source.hasIds = true;
                source.isAmongRaces = true;
                database.read(files, options, source);
                return;
            }
        }
        for (auto file = files.begin(); file != files.end() && !hasEnoughErrors(source.problems); ++file) {
            if (source.isOverfull() || isCancelled(options.cancelled))
                return;
            const Result<int> index = chooseFormat(infoOf(formats()), *file, options);
            append(source.problems, index.problems());
            hasTables |= !index || formats()[*index].read != nullptr;
            const size_t known = source.results.size();
            source.isAmongRaces = std::ranges::any_of(files, [&file](const TextFile& other) {
                return &other != &*file && !stemOf(other.name).contains("sprint", Qt::CaseInsensitive);
            });
            if (index && formats()[*index].read)
                formats()[*index].read({*file}, options, source);
            else if (index)
                orders.push_back(*file);
            for (SourceResult& result : std::span(source.results).subspan(known))
                result.input = static_cast<int>(file - files.begin());
        }
    }
};

Result<Scenario> withOrder(const Scenario& season, const TextFile& order, const ImportOptions& options) {
    if (options.format == calendarFormat().id)
        return withCalendar(season, order.text);
    if (options.format.isEmpty() && isListOfStrangers(season, order))
        return asking(
            "which-format", Message::verbatim(order.name),
            Message::tr(
                "The season has none of these names. Is this a finishing order, a roster or a calendar?"),
            {Question::Topic::Format, "format", {"order", "roster", "calendar"}, Message::tr("Read as")});
    const Result<Destination> to = destinationOf(season, nextRace(season), options);
    if (!to)
        return to.problems();
    Scenario grown = season;
    if (to->round == grown.rounds.size())
        addUnplannedRound(grown, order.isPasted ? numberedRoundName(to->round) : stemOf(order.name));
    const int session = ensureSession(grown.rounds[to->round], to->type, to->ordinal);
    Result<Scenario> next = withOrderReplaced(std::move(grown), to->round, session, order, options);
    if (!next)
        return next;
    Problems problems = next.problems();
    if (!areDoublesUsual(season.year, options.settings)) {
        Session& read = next->rounds[to->round].sessions[session];
        settleTies(read, next->drivers, Message::verbatim(order.name), options.settings, problems);
        settleTwiceListed(read, next->drivers, Message::verbatim(order.name), options.settings, problems);
    }
    const bool isAdded = valueAt(Message::verbatim(order.name),
                                 isWanted(sessionRepeated(season, *next, *to), options), problems);
    return {isAdded ? *next : season, problems};
}

Result<Scenario> withOrders(Result<Scenario> season, const TextFiles& orders, const ImportOptions& options) {
    Problems problems = season.problems();
    for (auto order = orders.begin(); order != orders.end() && season; ++order) {
        if (isCancelled(options.cancelled))
            return readingCancelled();
        season = withOrder(*season, *order, options);
        append(problems, season.problems());
    }
    return {season ? *season : Scenario(), problems};
}

void applyAliases(Source& source, Aliases aliases) {
    aliases.removeIf([](Aliases::iterator alias) { return alias->isEmpty(); });
    const AliasFinder unalias(aliases);
    for (std::vector<SourceResult>* records : {&source.roster, &source.results}) {
        for (auto record = records->begin(); record != records->end() && !aliases.isEmpty(); ++record) {
            if (const QString driver = unalias(record->entry.driver);
                driver != std::exchange(record->entry.driver, driver))
                record->surname.clear();
            record->entry.team = unalias(record->entry.team);
        }
    }
}

} // namespace

Result<Scenario> importSeason(const TextFiles& files, const ImportOptions& options) {
    Contents contents(files, {}, options);
    applyAliases(contents.source, contents.aliases);
    Result<Scenario> season = buildSeason(contents.source, files.front().name, options.settings,
                                          !contents.orders.empty(), options.cancelled);
    if (!season)
        return season;
    Problems problems = season.problems();
    append(problems, keepAliases(*season, contents.aliases));
    if (!contents.source.hasIds)
        append(problems, askAboutSlips(*season, Message::verbatim(files.front().name), options));
    if (season->rounds.isEmpty() && contents.orders.empty())
        problems.push_back(note("roster", Message::verbatim(files.front().name),
                                Message::tr("Read as a roster: it has drivers, and no results.")));
    return withOrders({*season, problems}, contents.orders, options);
}

bool isRoster(const TextFile& file, const ColumnChoices& choices) {
    return formatOf(file, choices) == rosterFormat().id;
}

Result<Scenario> withAdditions(Scenario season, const TextFiles& files, const ImportOptions& options) {
    if (files.empty())
        return season;
    Contents contents(files, season, options);
    if (isCancelled(options.cancelled))
        return readingCancelled();
    // An order of drivers whom the season knows is one beyond doubt.
    if (options.preview && !contents.hasTables)
        options.preview->isSure = std::ranges::all_of(files, [&](const TextFile& file) {
            return !isCancelled(options.cancelled) && isFinishingOrder(season, file);
        });
    if (const Problems mistakes = keepAliases(season, contents.aliases); hasErrors(mistakes))
        return mistakes;
    ImportOptions settled = options;
    settled.aliases = contents.aliases;
    return withOrders(
        contents.hasTables ? merged(season, std::move(contents.source), files.front().name, settled) : season,
        contents.orders, options);
}

bool isOneMoreRace(const Scenario& season, const TextFile& file) {
    const QString format = formatOf(file, {});
    return (format == orderFormat().id ||
            (format == resultsFormat().id && !hasRaces(findHeader(file, tidyFields())))) &&
           isFinishingOrder(season, file);
}

int nextRound(const Scenario& season) {
    const int run = roundsRun(season);
    return run > 0 && season.rounds[run - 1].race().results.isEmpty() ? run - 1 : run;
}

QString numberedRoundName(int round) {
    return Message::tr("Round %1").with(round + 1).translated();
}

std::vector<FormatInfo> importFormats() {
    return infoOf(formats());
}

} // namespace playbench::championship
