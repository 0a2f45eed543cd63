#pragma once

#include "core/championship/import/formats.h"
#include "core/championship/rules/penalties.h"

#include <QJsonArray>
#include <QJsonObject>

/// Each sim's file is read into a SimEvent. One piece of code then decides who is classified, and lays the
/// sessions out as tables, which is also what the preview shows.
namespace playbench::championship {

struct SimDriver {
    QString name;
    QString id; ///< The sim's own. May be empty.
};

struct SimCar {
    SimDriver driver;      ///< The one who finished.
    QList<SimDriver> crew; ///< All who drove it, if several did.
    QString number;
    QString team;
    QString carClass;
    QString status; ///< "DNF" or "DSQ", where the sim says so.
    /// The sim does not say whether it finished. It is classified if it ran enough of the laps, and else gets
    /// this.
    QString statusIfShort;
    int laps = -1; ///< -1 when not stated.
    int grid = 0;  ///< From 1.
    qint64 bestLap = 0;
    std::optional<RaceTime> time;
};

struct SimSession {
    std::optional<SessionType> type; ///< Nothing for practice and the like.
    QString name;
    std::vector<SimCar> cars; ///< In finishing order.
};

struct SimEvent {
    QString idKind; ///< Whose ids they are: "steam" or "iracing".
    QString track;
    std::vector<SimSession> sessions;
    Problems problems;
};

void readEvent(const TextFile& file, SimEvent event, const ImportOptions& options, Source& source);

/// What a season keeps of an id. It is a digest, so that a shared season does not list anybody's account.
QString simIdOf(const QString& kind, const QString& id);

/// Server managers sometimes write numbers as text, and ids as numbers.
double numberIn(const QJsonValue& value);
int countIn(const QJsonValue& value, int absent = -1);
QString textIn(const QJsonValue& value);
/// 0 for the huge or negative numbers that sims write for a time that was never set.
qint64 lapMillis(double millis);
std::optional<RaceTime> totalTime(double millis);

/// Sure if the file's JSON has all these keys.
Claim claimForKeys(const TextFile& file, const QStringList& keys);
using EventReader = SimEvent(const QJsonObject& root, const Cancelled& cancelled);
void readJsonEvent(EventReader* read, const TextFile& file, const ImportOptions& options, Source& source);

} // namespace playbench::championship
