#include "core/championship/model/what_if.h"

#include "core/championship/model/edits.h"
#include "core/championship/model/race_edits.h"

#include <QCryptographicHash>

namespace playbench::championship {

bool isTyped(const PointsSystem& system) {
    return system != exerciseSystem() && std::ranges::count(presets(), system) == 0;
}

void trySystem(Scenario& season, const PointsSystem& system) {
    const PointsSystem before = std::exchange(season.system, system);
    if (isTyped(before) && before != season.ownSystem && before != system)
        season.spareSystem = before;
    else if (season.spareSystem == system)
        season.spareSystem.reset();
}

void adoptSystem(Scenario& season) {
    const PointsSystem before = std::exchange(season.ownSystem, season.system);
    if (isTyped(before) && before != season.system)
        season.spareSystem = before;
}

QString fingerprintOf(const Scenario& season) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    const auto add = [&hash](const auto&... cells) {
        hash.addData(((fixedText(Cell(cells)) + '|') + ...).toUtf8());
    };
    add(season.ownSystem.name, formatPoints(season.ownSystem.racePoints));
    forEachSession(season, [&](int round, int, const Session& session) {
        add(round, static_cast<int>(session.type), session.scale,
            formatPoints(session.points.value_or(PointsByPlace())), season.rounds[round].isNeverDropped);
        for (const Entry& entry : session.results)
            add(entry.driver, entry.team, entry.position, entry.status, entry.fastestLap, entry.pole,
                static_cast<int>(entry.eligible), entry.bonus, entry.carClass);
    });
    for (const Ruling& ruling : season.rulings)
        if (!ruling.isOverturned)
            add(static_cast<int>(ruling.title), static_cast<int>(ruling.action), ruling.subject, ruling.round,
                ruling.value);
    return QString::fromLatin1(hash.result().toHex().left(16));
}

bool isReal(const Scenario& season) {
    return !season.realFingerprint.isEmpty();
}

bool isAltered(const Scenario& season) {
    return isReal(season) && fingerprintOf(season) != season.realFingerprint;
}

Message describeRescoring(const Scenario& season) {
    if (scoresAlike(season.system, season.ownSystem))
        return {};
    if (isTyped(season.system))
        return Message::tr("on other points");
    if (season.system == exerciseSystem())
        return Message::tr("on the exam's points");
    return Message::tr("on %1's points").with(season.system.name);
}

QString labelled(const QString& heading, const Scenario& season, bool isWhatIf) {
    QString text = heading;
    if (const Message rescoring = describeRescoring(season); !rescoring.isEmpty())
        text = Message::tr("%1, %2").translated().arg(text, rescoring.translated());
    if (isWhatIf || isAltered(season))
        text = Message::tr("What if: %1").translated().arg(text);
    return text;
}

void fillByStandings(Scenario& season, int round, int session) {
    const QList<Driver> drivers = expectedDrivers(season, round);
    Session& filled = sessionOf(season, round, session);
    for (const Driver& driver : drivers) {
        Entry entry = entryFor(season, round, driver);
        entry.position = nextPosition(filled, entry);
        insertResult(filled, entry);
    }
}

} // namespace playbench::championship
