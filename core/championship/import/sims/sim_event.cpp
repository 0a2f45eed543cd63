#include "core/championship/import/sims/sim_event.h"

#include "core/common/cell.h"
#include "core/common/names.h"
#include "core/files/json/json_reader.h"
#include "core/files/preview.h"

#include <QCryptographicHash>

#include <cmath>

namespace playbench::championship {
namespace {

/// No series asks for more, so a car that ran this much is classified without a question.
constexpr int usualShare = 90;

void askOnce(const Problem& question, Problems& problems) {
    if (std::ranges::count(problems, question.code, &Problem::code) == 0)
        problems.push_back(question);
}

/// A car that several drove is one entry, for all of them or for the last.
void settleCrews(const Message& where, SimSession& session, const ImportOptions& options,
                 Problems& problems) {
    static const Tokens answers{{"together", Message::tr("Its crew, as one entry")},
                                {"last", Message::tr("The driver who finished")}};
    for (SimCar& car : session.cars) {
        if (car.crew.size() < 2)
            continue;
        SettingsReader settings(options.settings);
        if (!settings.has("crew"))
            return askOnce(asking("which-crew", where,
                                  Message::tr("Some cars had several drivers. Who gets a car's points?"),
                                  settingQuestion("crew", Message::tr("A car scores for"), answers)),
                           problems);
        const bool isTogether = settings.choice("crew", answers, 0) == 0;
        if (!isTogether || hasErrors(settings.problems()))
            return append(problems, settings.problems());
        QStringList names;
        QStringList ids;
        for (const SimDriver& driver : std::as_const(car.crew)) {
            names << driver.name;
            ids << driver.id;
        }
        names.sort();
        ids.sort();
        car.driver = {names.join(" / "), ids.contains(QString()) ? QString() : ids.join('+')};
    }
}

/// Computer drivers, and files with their ids scrubbed, give several names one id.
void dropSharedIds(SimEvent& event) {
    QSet<QString> shared;
    for (const SimSession& session : event.sessions) {
        QHash<QString, QString> names;
        for (const SimCar& car : session.cars) {
            // One who comes back under another name leaves behind a row with no laps.
            if (car.laps != 0 && names.value(car.driver.id, car.driver.name) != car.driver.name)
                shared << car.driver.id;
            names.insert(car.driver.id, car.driver.name);
        }
    }
    for (SimSession& session : event.sessions)
        for (SimCar& car : session.cars)
            if (shared.contains(car.driver.id) || car.driver.id == "0" || car.driver.id == "S0")
                car.driver.id.clear();
}

/// One who left and came back has several rows, of which the best counts.
void mergeRejoins(const Message& where, SimSession& session, Problems& problems) {
    QSet<QString> ids;
    QSet<QString> names;
    QStringList rejoined;
    std::erase_if(session.cars, [&](const SimCar& car) {
        const SimDriver& driver = car.driver;
        const bool isRepeat =
            driver.id.isEmpty() ? names.contains(driver.name) && car.bestLap == 0 : ids.contains(driver.id);
        ids << driver.id;
        names << driver.name;
        if (isRepeat && rejoined.size() < 20)
            rejoined << excerpt(driver.name);
        return isRepeat;
    });
    rejoined.removeDuplicates();
    if (!rejoined.isEmpty())
        problems.push_back(
            note("skipped-rejoins", where,
                 Message::tr("These drivers joined more than once, and only their best result counts: %1.")
                     .with(rejoined)));
}

Question shareQuestion(int usual) {
    Question question{Question::Topic::Setting, "classified", {}, Message::tr("To be classified")};
    for (const int share : {usual, usualShare, 75, 70, 50, 0}) {
        if (question.choices.contains(QString::number(share)))
            continue;
        question.choices << QString::number(share);
        question.choiceLabels.push_back(share == 0 ? Message::tr("Any lap will do")
                                                   : Message::tr("%1% of the winner's laps").with(share));
    }
    return question;
}

void classify(const Message& where, SimSession& session, const ImportOptions& options, Source& source) {
    const auto winner = std::ranges::find(session.cars, QString(), &SimCar::status);
    const qint64 winnersLaps = winner == session.cars.end() ? 0 : winner->laps;
    const int share = source.classifiedShare.value_or(usualShare);
    bool matters = false;
    for (SimCar& car : session.cars) {
        if (!car.status.isEmpty() || car.statusIfShort.isEmpty() || car.laps < 0)
            continue;
        if (car.laps == 0)
            car.status = "DNF";
        else if (car.laps * 100LL < winnersLaps * share)
            car.status = car.statusIfShort;
        if (car.laps == 0 || car.laps * 100LL >= winnersLaps * std::max(share, usualShare))
            continue;
        if (!source.classifiedShare)
            askOnce(asking("which-share", where,
                           Message::tr("%1 ran %2 of the winner's %3 laps, and the file does not say who is "
                                       "classified. The season will keep your rule.")
                               .with(excerpt(car.driver.name), car.laps, winnersLaps),
                           shareQuestion(usualShare)),
                    source.problems);
        matters = true;
    }
    if (matters && source.classifiedShare)
        offer(options, shareQuestion(share));
}

SheetRows tableOf(const SimSession& session, bool hasClasses, bool gridGivesPole) {
    SheetRows rows{
        {1, {"Position", "Driver", "Number", "Team", "Class", "Grid", "Laps", "Best lap", "Time"}}};
    int place = 0;
    for (const SimCar& car : session.cars) {
        const bool isRace = session.type != SessionType::Qualifying;
        const std::optional<RaceTime> time = isRace ? car.time : totalTime(static_cast<double>(car.bestLap));
        const bool isTimed = time && (car.status.isEmpty() || car.status == "NC");
        rows.push_back({static_cast<int>(rows.size()) + 1,
                        {car.status.isEmpty() ? QString::number(++place) : car.status,
                         car.driver.name.simplified(), car.number.simplified(), car.team.simplified(),
                         hasClasses ? car.carClass.simplified() : QString(),
                         isRace && gridGivesPole && car.grid > 0 ? QString::number(car.grid) : QString(),
                         car.laps < 0 ? QString() : QString::number(car.laps),
                         isRace && car.bestLap > 0 ? formatRaceTime({car.bestLap}) : QString(),
                         isTimed ? formatRaceTime(*time) : QString()}});
    }
    return rows;
}

void readSession(const TextFile& file, const SimEvent& event, const SimSession& session,
                 const ImportOptions& options, Source& source) {
    const auto countOf = [&event](std::optional<SessionType> type) {
        return std::ranges::count(event.sessions, type, &SimSession::type);
    };
    QSet<QString> classes;
    QHash<QString, int> namesWithNoId;
    for (const SimCar& car : session.cars) {
        classes << car.carClass;
        namesWithNoId[car.driver.name] += car.driver.id.isEmpty();
    }
    const auto identify = [&](const Sheet&, const SheetRow& row, SourceResult& result) {
        const SimDriver& driver = session.cars[row.line - 2].driver;
        if (!result.entry.driver.isEmpty() && !driver.name.trimmed().isEmpty() &&
            !options.columns.contains("driver"))
            result.entry.driver = driver.name.simplified();
        result.simId = simIdOf(event.idKind, driver.id);
        result.isAnonymous = driver.id.isEmpty() && namesWithNoId[driver.name] > 1;
    };
    TextFile table =
        withRows(file, tableOf(session, classes.size() > 1, countOf(SessionType::Qualifying) == 0));
    const QString track = event.track.isEmpty() ? stemOf(file.name) : event.track;
    if (event.sessions.size() > 1)
        table.name += '/' + session.name;
    // The user may say that a lone race is a sprint.
    const bool isUsersToSay = event.sessions.size() == 1 && options.settings.contains("session");
    readTable(table, options, source,
              {.race = countOf(session.type) > 1 ? track + ": " + session.name : track,
               .amend = identify,
               .session = isUsersToSay ? std::nullopt : session.type});
}

} // namespace

void readEvent(const TextFile& file, SimEvent event, const ImportOptions& options, Source& source) {
    const Message where = Message::verbatim(file.name);
    for (Problem& problem : event.problems)
        problem.where = problem.where.isEmpty() ? where : problem.where;
    append(source.problems, event.problems);
    if (hasErrors(event.problems) || isCancelled(options.cancelled))
        return;
    QStringList practices;
    std::erase_if(event.sessions, [&practices](const SimSession& session) {
        if (!session.type)
            practices << excerpt(session.name);
        return !session.type || session.cars.empty();
    });
    if (event.sessions.empty())
        return source.problems.push_back(
            practices.isEmpty()
                ? error("empty", where, Message::tr("There are no results in it."))
                : error("not-a-race", where,
                        Message::tr("This session is of type “%1”, and only a race or a qualifying counts.")
                            .with(practices.first())));
    if (std::ssize(event.sessions) > maxSessions)
        return source.problems.push_back(overLimit(where, Message::tr("sessions in one round"), maxSessions));
    if (!practices.isEmpty())
        source.problems.push_back(
            note("practice", where,
                 Message::tr("Practice does not count, and is left out: %1.").with(practices.mid(0, 10))));

    QStringList names;
    for (SimSession& session : event.sessions) {
        if (std::ssize(session.cars) > maxDrivers)
            return source.problems.push_back(overLimit(where, Message::tr("drivers"), maxDrivers));
        names << session.name;
        settleCrews(where, session, options, source.problems);
    }
    dropSharedIds(event);
    names = distinctNames(names);
    for (SimSession& session : event.sessions) {
        session.name = names.takeFirst();
        mergeRejoins(where, session, source.problems);
        if (session.type != SessionType::Qualifying)
            classify(where, session, options, source);
        for (SimCar& car : session.cars)
            if (session.type == SessionType::Qualifying && car.status != "DSQ")
                car.status = car.bestLap > 0 ? "" : "NC";
        std::ranges::stable_sort(session.cars, {}, [](const SimCar& car) {
            return std::pair(!car.status.isEmpty(), car.status == "DSQ");
        });
    }
    for (const SimSession& session : event.sessions)
        readSession(file, event, session, options, source);
}

QString simIdOf(const QString& kind, const QString& id) {
    if (id.isEmpty())
        return {};
    return kind + ':' +
           QString::fromLatin1(
               QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

double numberIn(const QJsonValue& value) {
    const double number = value.isString() ? value.toString().toDouble() : value.toDouble();
    return std::isfinite(number) ? number : 0;
}

int countIn(const QJsonValue& value, int absent) {
    return value.isString() || value.isDouble() ? static_cast<int>(std::clamp(numberIn(value), -1.0, 1e6))
                                                : absent;
}

QString textIn(const QJsonValue& value) {
    return value.toVariant().toString();
}

qint64 lapMillis(double millis) {
    constexpr double hour = 3'600'000;
    return millis > 0 && millis < hour ? static_cast<qint64>(millis + 1e-6) : 0;
}

std::optional<RaceTime> totalTime(double millis) {
    constexpr double longestRace = 30 * 3'600'000.0;
    return millis > 0 && millis < longestRace ? std::optional(RaceTime{static_cast<qint64>(millis + 1e-6)})
                                              : std::nullopt;
}

Claim claimForKeys(const TextFile& file, const QStringList& keys) {
    const auto isThere = [&file](const QString& key) { return file.text.contains('"' + key + '"'); };
    return std::ranges::all_of(keys, isThere) ? Claim::Sure : Claim::None;
}

void readJsonEvent(EventReader* read, const TextFile& file, const ImportOptions& options, Source& source) {
    const Result<JsonNode> root = JsonNode::parse(file, options.cancelled);
    if (!root)
        return append(source.problems, root.problems());
    readEvent(file, read(root->value().toObject(), options.cancelled), options, source);
}

} // namespace playbench::championship
