#pragma once

#include "ui/maze/stage/board_scene.h"

#include <QWidget>

class QLabel;

namespace playbench::maze {

/// At the foot of the side panel: the key to the board, and a line about what is in view.
class OutcomePanel : public QWidget {
public:
    OutcomePanel();

    /// `shown` is null until it is worked out.
    void showLevel(const Scenario& level, const Overlay* shown);
    void showKey(const Scene& scene);

private:
    QLabel* detail_;
    QLabel* key_;
    bool isKeyOfPlay_ = false;
};

} // namespace playbench::maze
