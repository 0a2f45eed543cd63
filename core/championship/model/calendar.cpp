#include "core/championship/model/calendar.h"

#include "core/championship/model/edits.h"
#include "core/championship/model/what_if.h"
#include "core/common/names.h"

#include <QRegularExpression>

namespace playbench::championship {

Result<Scenario> withCalendar(Scenario season, const QString& text) {
    static const QRegularExpression numbering(
        R"(\A\s*(?:(?:round|ronda|r)\s*)?\d{1,3}(?:\s*[.):]\s|\s+[-–—]\s|\t)\s*(?=\S))",
        QRegularExpression::CaseInsensitiveOption);
    QStringList known;
    for (const Round& round : std::as_const(season.rounds))
        known << nameKey(round.name);
    for (QString line : text.split('\n')) {
        const QString name = line.remove(numbering).simplified();
        // Each round answers for one line only, since a season may visit a track twice.
        if (name.isEmpty() || known.removeOne(nameKey(name)))
            continue;
        if (season.rounds.size() == maxRounds)
            return overLimit({}, Message::tr("rounds"), maxRounds);
        addRound(season, name);
        season.isCalendarOpen = false;
    }
    return season;
}

Message describeOpenCalendar(const Scenario& season) {
    return Message::tr("This takes round %1 to be the last.").with(season.rounds.size());
}

void addUnplannedRound(Scenario& season, const QString& name) {
    season.isCalendarOpen = season.isCalendarOpen || roundsRun(season) == season.rounds.size();
    addRound(season, name);
}

void clearResults(Round& round) {
    for (Session& session : round.sessions)
        session.results.clear();
    round.absent.clear();
}

Scenario nextSeason(Scenario season) {
    for (Round& round : season.rounds) {
        clearResults(round);
        round.seats.clear();
        // In Formula 1, less than full points were for a race that was cut short.
        for (Session& session : round.sessions)
            if (isReal(season) && session.scale < 1)
                session.scale = 1;
    }
    season.drivers.removeIf([](const Driver& driver) { return driver.hasLeft; });
    season.rulings.clear();
    season.realFingerprint.clear();
    trySystem(season, season.ownSystem);
    if (season.year > 0 && season.year < maxYear) {
        season.name.replace(QString::number(season.year), QString::number(season.year + 1));
        ++season.year;
    }
    return season;
}

} // namespace playbench::championship
