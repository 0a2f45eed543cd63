#include "core/championship/model/scenario_file.h"

#include "core/championship/model/validation.h"
#include "core/championship/rules/penalties.h"
#include "core/common/names.h"
#include "core/files/aliases.h"

#include "core/championship/model/what_if.h"

namespace playbench::championship {
namespace {

using Ids = QHash<QString, int>;

template <class T>
T reported(const JsonNode& node, const Result<T>& result) {
    node.report(result.problems());
    return result ? *result : T();
}

/// For fields that people write with or without quotation marks.
QString textOrNumber(const JsonNode& node, const QString& fallback = {}) {
    return node.value().isDouble() ? QString::number(node.value().toDouble()) : node.text(fallback);
}

PointsByPlace readPoints(const JsonNode& node) {
    PointsByPlace points;
    for (const JsonNode& item : node.items(maxPayingPlaces, Message::tr("paying places")))
        points << item.fraction(0, maxPoints, 0);
    return points;
}

BestResults readBestResults(const JsonNode& node) {
    return reported(node, parseBestResults(textOrNumber(node)));
}

PointsSystem readSystem(JsonNode node, const PointsSystem& fallback) {
    if (!node.exists())
        return fallback;
    if (!node.value().isObject())
        return reported(node, parseSystem(textOrNumber(node)));
    const int dropFrom = node["dropFrom"].integer(0, maxRounds, 0);
    return {node["name"].text(),
            readPoints(node.required("racePoints")),
            readPoints(node["sprintPoints"]),
            readPoints(node["teamPoints"]),
            node["fastestLapPoints"].fraction(0, maxPoints, 0),
            node["fastestLapMaxPosition"].integer(0, maxDrivers, 0),
            node["teamFastestLap"].flag(false),
            node["polePoints"].fraction(0, maxPoints, 0),
            readBestResults(node["bestResults"]),
            readBestResults(node["teamBestResults"]),
            node["dropWorst"].integer(0, maxRounds, 0),
            node["sharedDrive"].choice(sharedDriveTokens(), SharedDrive::Split),
            node["teamCars"].choice(teamCarsTokens(), TeamCars::All),
            node["tieBreak"].choice(tieBreakTokens(), TieBreak::Countback),
            node["teamTieBreak"].choice(tieBreakTokens(), TieBreak::Countback),
            node.unknownFields(),
            dropFrom};
}

/// Registers the record's id, which its name supplies when it is left out.
QString readId(JsonNode& node, const QString& name, Ids& ids) {
    const JsonNode field = node["id"];
    QString id = field.exists() ? field.text() : freshId(name, ids);
    if (ids.contains(id) || id.isEmpty())
        field.fail("duplicate-id", Message::tr("The id “%1” is empty or already taken.").with(excerpt(id)));
    ids.insert(id, static_cast<int>(ids.size()));
    return id;
}

QString readReference(const JsonNode& node, const Ids& ids, const QString& fallback = {}) {
    QString id = node.text(fallback);
    if (!id.isEmpty() && !ids.contains(id) && !node.hasEnoughErrors()) {
        QStringList known = ids.keys();
        known.sort();
        node.fail("unknown-id",
                  withLikelySuggestion(Message::tr("Nothing has the id “%1”.").with(excerpt(id)), id, known));
    }
    return id;
}

Penalty readPenalty(JsonNode node) {
    Penalty penalty{node.required("kind").choice(penaltyKindTokens(), PenaltyKind::Time)};
    if (penalty.kind == PenaltyKind::Time)
        penalty.value = node.required("value").fraction(0, maxPenaltySeconds, 0);
    else if (penalty.kind == PenaltyKind::Places)
        penalty.value = node.required("value").integer(1, maxDrivers, 1);
    penalty.reason = node["reason"].text();
    penalty.licencePoints = node["licencePoints"].integer(0, maxLicencePoints, 0);
    penalty.isOverturned = node["overturned"].flag(false);
    if (const JsonNode places = node["placesLost"]; places.exists())
        penalty.placesLost = places.integer(0, maxDrivers, 0);
    penalty.unknown = node.unknownFields();
    return penalty;
}

void readTimeAndPenalties(JsonNode& node, Entry& entry) {
    const JsonNode time = node["time"];
    entry.time = textOrNumber(time);
    if (!entry.time.isEmpty() && !parseRaceTime(entry.time))
        time.fail("bad-time", notARaceTime(entry.time));
    const JsonNode penalties = node["penalties"];
    if (!penalties.exists())
        return;
    for (const JsonNode& penalty : penalties.items(maxPenalties, Message::tr("penalties on one result")))
        entry.penalties << readPenalty(penalty);
    const JsonNode finished = node["finished"];
    entry.finished = textOrNumber(finished);
    if (Entry before; !entry.finished.isEmpty() && !parsePosition(entry.finished, before))
        finished.fail("bad-position", notAPosition(entry.finished));
}

struct SeasonReader {
    Scenario season;
    Ids drivers;
    Ids teams;
    Ids rounds;
    qsizetype results = 0;

    void readTeam(JsonNode node) {
        const QString name = node.required("name").text();
        const JsonNode colour = node["colour"];
        if (const std::optional<Problem> mistake = colourMistake(colour.text()))
            colour.report({*mistake});
        const QStringList aliases = playbench::readAliasList(node);
        season.teams << Team{readId(node, name, teams), name, colour.text(), node.unknownFields(), aliases};
    }

    void readDriver(JsonNode node) {
        Driver driver;
        const QString name = node.required("name").text();
        rename(driver, name);
        const QStringList aliases = playbench::readAliasList(node);
        const QString carClass = node["class"].text();
        const bool isReserve = node["reserve"].flag(false);
        const bool hasLeft = node["left"].flag(false);
        QStringList simIds;
        for (const JsonNode& id : node["simIds"].items(maxAliases, Message::tr("aliases")))
            simIds << id.text();
        season.drivers << Driver{readId(node, name, drivers),
                                 name,
                                 node["givenName"].text(driver.givenName),
                                 node["surname"].text(driver.surname),
                                 node["country"].text(),
                                 textOrNumber(node["number"]),
                                 readReference(node["team"], teams),
                                 node.unknownFields(),
                                 aliases,
                                 carClass,
                                 isReserve,
                                 hasLeft,
                                 simIds};
    }

    [[nodiscard]] Entry readEntry(JsonNode node) const {
        Entry entry;
        const JsonNode position = node.required("position");
        if (const QString text = textOrNumber(position); !parsePosition(text, entry) && position.exists())
            position.fail("bad-position", notAPosition(text));
        const JsonNode driverId = node.required("driver");
        entry.driver = readReference(driverId, drivers);
        if (entry.driver.isEmpty() && driverId.exists())
            driverId.fail("unknown-id", Message::tr("A result needs a driver."));
        const Driver driver = season.drivers.value(drivers.value(entry.driver, -1));
        entry.team = readReference(node["team"], teams, driver.team);
        entry.number = textOrNumber(node["number"], driver.number);
        entry.carClass = node["class"].text(driver.carClass);
        entry.fastestLap = node["fastestLap"].flag(false);
        entry.pole = node["pole"].flag(false);
        entry.eligible = node["eligible"].choice(eligibilityTokens(), Eligibility::Yes);
        entry.bonus = node["bonus"].fraction(-maxPoints, maxPoints, 0);
        readTimeAndPenalties(node, entry);
        entry.unknown = node.unknownFields();
        return entry;
    }

    Session readSession(JsonNode& node, SessionType type) {
        Session session{.type = type, .name = node["name"].text(), .isByClass = node["byClass"].flag(false)};
        if (const JsonNode points = node["points"]; points.exists())
            session.points = readPoints(points);
        session.scale = node["scale"].fraction(0, maxScale, 1);
        const std::vector<JsonNode> entries = node["results"].items(maxResults, Message::tr("results"));
        results += std::ssize(entries);
        if (results > maxResults)
            node.report({overLimit({}, Message::tr("results"), maxResults)});
        else
            for (auto entry = entries.begin(); entry != entries.end() && !node.failIfCancelled(); ++entry)
                session.results << readEntry(*entry);
        // A penalty that is typed into a file has yet to be applied.
        if (session.results.size() <= maxDrivers &&
            std::ranges::any_of(std::as_const(session.results), [](const Entry& entry) {
                return isPenalised(entry) && entry.finished.isEmpty();
            }))
            applyPenalties(session);
        session.unknown = node.unknownFields();
        return session;
    }

    /// A round has a list of `sessions` or, more simply, a `race` and perhaps a `sprint`.
    QList<Session> readSessions(JsonNode& round) {
        JsonNode list = round["sessions"];
        JsonNode sprint = round["sprint"];
        JsonNode race = round["race"];
        QList<Session> sessions;
        if (!list.exists()) {
            if (sprint.exists())
                sessions << readSession(sprint, SessionType::Sprint);
            return sessions << readSession(race, SessionType::Race);
        }
        if (race.exists() || sprint.exists())
            list.fail("mixed-sessions",
                      Message::tr("A round has either “sessions”, or “race” and “sprint”."));
        std::vector<JsonNode> nodes = list.items(maxSessions, Message::tr("sessions in one round"));
        for (JsonNode& node : nodes)
            sessions << readSession(node, node["type"].choice(sessionTokens(), SessionType::Race));
        return sessions;
    }

    void readRound(JsonNode node) {
        const QString name = node.required("name").text();
        Round round{readId(node, name, rounds), name, readSessions(node)};
        round.isNeverDropped = node["neverDropped"].flag(false);
        for (JsonNode& seat : node["seats"].items(maxDrivers, Message::tr("drivers"))) {
            const QString driver = readReference(seat.required("driver"), drivers);
            round.seats.insert(driver, readReference(seat.required("team"), teams));
        }
        for (const JsonNode& driver : node["absent"].items(maxDrivers, Message::tr("drivers")))
            round.absent << readReference(driver, drivers);
        round.unknown = node.unknownFields();
        season.rounds << round;
    }

    void readRuling(JsonNode node) {
        Ruling ruling{node.required("championship").choice(titleTokens(), Title::Drivers),
                      node.required("action").choice(rulingActionTokens(), RulingAction::Adjust)};
        ruling.subject =
            readReference(needsSubject(ruling.action) ? node.required("subject") : node["subject"],
                          ruling.title == Title::Drivers ? drivers : teams);
        ruling.round =
            readReference(needsRound(ruling.action) ? node.required("round") : node["round"], rounds);
        if (const std::optional<Problem> mistake = rulingMistake(ruling); mistake && !node.hasFailed())
            node.report({*mistake});
        ruling.value = node["value"].fraction(-maxPoints, maxPoints, 0);
        ruling.reason = node["reason"].text();
        ruling.licencePoints = node["licencePoints"].integer(0, maxLicencePoints, 0);
        ruling.isOverturned = node["overturned"].flag(false);
        ruling.carClass = node["class"].text();
        ruling.unknown = node.unknownFields();
        season.rulings << ruling;
    }
};

/// Release 1.1 kept a league's typed points as `points`, and left a year's in `ownPoints`. Typed points that
/// are only being tried are now marked by `triedPoints`.
void readTriedPoints(const JsonNode& node, Scenario& season) {
    if (node.exists()) {
        if (const PointsSystem tried = readSystem(node, {}); tried != season.system)
            season.spareSystem = tried;
        return;
    }
    const bool isFormulaOne = season.ownSystem.name == QString::number(season.year);
    if (isTyped(season.system) && !isTyped(season.ownSystem) && !isFormulaOne)
        season.ownSystem = season.system;
}

} // namespace

Scenario readScenario(JsonNode& root) {
    SeasonReader reader;
    Scenario& season = reader.season;
    season.name = root["name"].text();
    season.logo = root["logo"].text();
    season.year = root["season"].integer(0, maxYear, 0);
    const Result<PointsSystem> preset = presetFor(season.year);
    season.system = readSystem(root["points"], preset ? *preset : presets().back());
    season.ownSystem = readSystem(root["ownPoints"], season.system);
    readTriedPoints(root["triedPoints"], season);
    season.realFingerprint = root["realFingerprint"].text();
    season.isCalendarOpen = root["calendarOpen"].flag(false);
    if (const JsonNode share = root["classified"]; share.exists())
        season.classifiedShare = share.integer(0, 100, 0);
    for (const JsonNode& node : root["teams"].items(maxDrivers, Message::tr("teams")))
        reader.readTeam(node);
    for (const JsonNode& node : root["drivers"].items(maxDrivers, Message::tr("drivers")))
        reader.readDriver(node);
    for (const JsonNode& node : root["rounds"].items(maxRounds, Message::tr("rounds")))
        reader.readRound(node);
    for (const JsonNode& node : root["rulings"].items(maxRulings, Message::tr("rulings")))
        reader.readRuling(node);
    season.unknown = root.unknownFields();
    if (!root.hasFailed())
        root.report(validate(season));
    return season;
}

} // namespace playbench::championship
