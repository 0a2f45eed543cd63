#include "ui/championship/stage/season_clock.h"

#include "core/championship/model/classes.h"

#include <QScopedValueRollback>

namespace playbench::championship {

SeasonClock::SeasonClock(const SeasonDocument& document) : document_(document) {
    connect(&document, &DocumentBase::replaced, this, [this] {
        afterRound_ = wholeSeason;
        class_.clear();
    });
    connect(&document, &DocumentBase::changed, this, &SeasonClock::followSeason);
    connect(&playback_, &Playback::timeChanged, this, [this](double time) {
        const int round =
            time >= static_cast<double>(playback_.length()) ? wholeSeason : static_cast<int>(time);
        if (!isFollowingSeason_ && std::exchange(afterRound_, round) != round)
            emit roundChosen();
    });
}

int SeasonClock::afterRound() const {
    return afterRound_ < roundsRun(document_.scenario()) ? afterRound_ : wholeSeason;
}

QString SeasonClock::carClass() const {
    const Scenario& season = document_.scenario();
    if (!hasClasses(season))
        return {};
    const QStringList classes = classesOf(season);
    if (classes.contains(class_))
        return class_;
    return hasOverall(season) ? QString() : classes.first();
}

void SeasonClock::chooseClass(const QString& carClass) {
    class_ = carClass;
    emit classChosen();
    emit roundChosen();
}

Scenario SeasonClock::shown(Scenario season) const {
    const QString chosen = carClass();
    if (chosen.isEmpty())
        return season;
    for (int team = 0; team < season.teams.size(); ++team)
        season.teams[team].colour = teamColour(season, season.teams.at(team).id).name();
    return inClass(season, chosen);
}

void SeasonClock::showWholeSeason() {
    playback_.pause();
    playback_.seek(static_cast<double>(playback_.length()));
}

void SeasonClock::followSeason() {
    const QScopedValueRollback guard(isFollowingSeason_, true);
    const int run = roundsRun(document_.scenario());
    afterRound_ = afterRound();
    playback_.pause();
    playback_.setLength(run);
    playback_.seek(std::min(afterRound_, run));
}

} // namespace playbench::championship
