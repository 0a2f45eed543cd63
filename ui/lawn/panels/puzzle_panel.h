#pragma once

#include "core/lawn/search/puzzle.h"
#include "ui/common/puzzle/puzzle_guide.h"
#include "ui/common/stage/playback.h"
#include "ui/lawn/stage/lawn_view.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace playbench::lawn {

const PuzzleGame& puzzleGame();

/// Play's side panel: the goal, the rules and the buttons. It judges the garden once the attack has been
/// played.
class PuzzlePanel : public QWidget {
    Q_OBJECT

public:
    PuzzlePanel(GamePage<Scenario>& page, Playback& playback, LawnView* garden);

    /// Whether the garden as it stands has been played to its end.
    [[nodiscard]] bool hasPlayed() const { return playedRevision_ == document_.revision(); }

signals:
    void played();
    void verdictChanged(const QString& sentence, const char* role);
    void keepWanted();

private:
    void refresh();
    void showState();
    void announceVerdict(const Judgement& judgement);

    const Document<Scenario>& document_;
    QString key_;

    std::optional<Solution> solution_;
    quint64 playedRevision_ = 0;
    quint64 hintedRevision_ = 0;
    bool isAtEnd_ = false;
    LatestJob job_{this};

    QLabel* goal_;
    QLabel* stars_;
    QPushButton* hint_;
    ResultCard* card_;
    PuzzleGuide* guide_;
};

} // namespace playbench::lawn
