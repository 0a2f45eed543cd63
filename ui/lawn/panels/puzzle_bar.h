#pragma once

#include "core/lawn/search/puzzle.h"
#include "ui/common/document/document.h"
#include "ui/common/stage/playback.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace playbench::lawn {

inline constexpr int longestGoal = 300;

/// "★★☆": the most that this puzzle has ever earned on this machine.
QString starsEarned(const Scenario& puzzle);

/// Over the garden: a puzzle's goal and rules and, once it has been played, how it went.
class PuzzleBar : public QWidget {
    Q_OBJECT

public:
    PuzzleBar(const Document<Scenario>& document, const Playback& playback);

    /// Whether the garden as it stands has been played to its end.
    [[nodiscard]] bool hasPlayed() const { return playedRevision_ == document_.revision(); }

signals:
    void played();
    void coursePuzzleWanted(int place);

private:
    void refresh();
    void showState();

    const Document<Scenario>& document_;
    QString key_;
    int place_ = -1;
    std::optional<Solution> solution_;
    quint64 playedRevision_ = 0;
    quint64 hintedRevision_ = 0;
    LatestJob job_{this};
    QLabel* title_;
    QLabel* goal_;
    QLabel* spent_;
    QLabel* result_;
    QPushButton* hint_;
    QPushButton* next_;
};

} // namespace playbench::lawn
