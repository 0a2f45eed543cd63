#pragma once

#include "core/championship/rules/standings.h"
#include "ui/championship/stage/season_editing.h"
#include "ui/common/stage/playback.h"

namespace playbench::championship {

/// The moment of the season that the tab shows. Its playback has a step for each round that has been run.
class SeasonClock : public QObject {
    Q_OBJECT

public:
    explicit SeasonClock(const SeasonDocument& document);

    /// The round that the standings are to be shown after, or wholeSeason.
    [[nodiscard]] int afterRound() const;
    void showWholeSeason();
    [[nodiscard]] Playback& playback() { return playback_; }

signals:
    /// `afterRound` is different, and the season is not.
    void roundChosen();

private:
    void followSeason();

    const SeasonDocument& document_;
    Playback playback_{[](qint64) { return 0.9; }};
    int afterRound_ = wholeSeason;
    bool isFollowingSeason_ = false;
};

} // namespace playbench::championship
