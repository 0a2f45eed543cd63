#pragma once

#include "ui/maze/stage/board_scene.h"

#include <QWidget>

class QLabel;

namespace playbench::maze {

class PlaytestPanel;

/// Under the board: the verdict, a line about what is in view, and the key.
class OutcomePanel : public QWidget {
public:
    OutcomePanel();

    /// `plan` and `shown` are null until they are worked out.
    void showLevel(const Scenario& level, View view, const Overlay* plan, const Overlay* shown);
    void showPlaytest(const PlaytestPanel& playtest, const Overlay* plan);
    void showKey(const Scene& scene);

private:
    void showLines(const QString& verdict, const char* role, const QString& detail, int lines);

    QLabel* verdict_;
    QLabel* detail_;
    QLabel* key_;
    bool isKeyOfPlay_ = false;
};

} // namespace playbench::maze
