#pragma once

#include "core/championship/rules/standings.h"
#include "ui/championship/stage/season_editing.h"
#include "ui/common/stage/playback.h"

namespace playbench::championship {

/// The moment of the season that the tab shows, and the class. Its playback has a step for each round that
/// has been run.
class SeasonClock : public QObject {
    Q_OBJECT

public:
    explicit SeasonClock(const SeasonDocument& document);

    /// The round that the standings are to be shown after, or wholeSeason.
    [[nodiscard]] int afterRound() const;
    void showWholeSeason();
    /// Empty for the whole field, which is only shown where positions are overall.
    [[nodiscard]] QString carClass() const;
    void chooseClass(const QString& carClass);
    /// The season as that class has it, with the teams in their usual colours.
    [[nodiscard]] Scenario shown() const { return shown(document_.scenario()); }
    [[nodiscard]] Scenario shown(Scenario season) const;
    [[nodiscard]] Playback& playback() { return playback_; }

signals:
    /// `afterRound` is different, and the season is not.
    void roundChosen();
    /// `carClass` is different. `roundChosen` follows, for the views that need not tell the two apart.
    void classChosen();

private:
    void followSeason();

    const SeasonDocument& document_;
    Playback playback_{[](qint64) { return 0.9; }};
    int afterRound_ = wholeSeason;
    QString class_;
    bool isFollowingSeason_ = false;
};

} // namespace playbench::championship
