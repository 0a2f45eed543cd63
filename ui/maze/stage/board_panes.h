#pragma once

#include "ui/maze/stage/board_view.h"

class QLabel;

namespace playbench::maze {

/// The board, or three of it side by side with a search on each. They zoom and pan together.
class BoardPanes : public QWidget {
public:
    BoardPanes();

    /// The first is always in view.
    [[nodiscard]] const std::array<BoardView*, 3>& views() const { return views_; }
    void showScene(const Scene& scene);
    /// The searches of the scene's overlay, once each has looked at `count` cells.
    void showSearches(const Scene& scene, qint64 count);

    /// What stands over each search. Empty when there is one board.
    [[nodiscard]] QStringList captions() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void split(bool isSplit);
    void arrange();
    [[nodiscard]] int captionHeight() const { return isSplit_ ? fontMetrics().height() * 2 + 4 : 0; }

    std::array<BoardView*, 3> views_{};
    std::array<QLabel*, 3> names_{};
    std::array<QLabel*, 3> counts_{};
    bool isSplit_ = false;
};

} // namespace playbench::maze
