#pragma once

#include "ui/maze/stage/board_raster.h"

#include <QWidget>

namespace playbench::maze {

/// What the editor draws over the scene.
struct BoardMarks {
    QRect selection;
    QString ghost; ///< The sprite to show under the cursor.
    std::optional<Blast> preview;
    std::vector<Position> lit;
};

/// Shows a scene with rulers, zooms and pans, and turns the mouse and keys into cells.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView();

    void setScene(Scene scene);
    [[nodiscard]] const Scene& scene() const { return scene_; }
    void setMarks(BoardMarks marks);
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const std::optional<Position>& cursorCell() const { return cursor_; }

    /// Keeps the board fitted as the view or the board changes size, until the user zooms or pans.
    void fit();
    /// `about` stays over the same spot of the board; it defaults to the middle.
    void zoomBy(double factor, std::optional<QPointF> about = {});
    void reveal(Position cell);
    /// Gets each key first, and returns whether it took it.
    void setKeyHandler(std::function<bool(const QKeyEvent&)> handler) { keyHandler_ = std::move(handler); }
    /// Has the Undo key go to the handler instead of the window.
    void claimUndo(bool claims) { claimsUndo_ = claims; }
    /// Whether the pointer put the cursor where it is, and not the arrow keys. Space then pans.
    [[nodiscard]] bool followsPointer() const { return cursor_ && !isKeyed_; }
    void showRulers(bool shows);
    /// Takes on another view's zoom and place.
    void lookLike(const BoardView& other);

signals:
    /// The cell may be beyond the board.
    void pressed(playbench::maze::Position cell, Qt::MouseButton button);
    void released();
    void cursorMoved();
    void cameraMoved();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// The view less its rulers.
    [[nodiscard]] QRect stage() const;
    [[nodiscard]] QRect boardArea() const { return {0, 0, scene_.grid.columns(), scene_.grid.rows()}; }
    void place(QPointF origin, double cell);
    void moveCamera(QPointF origin, double cell, bool isFitted = false);
    void holdSpace(bool isHeld);
    void moveCursor(std::optional<Position> cell);
    void paintMarks(QPainter& painter) const;
    void paintRulers(QPainter& painter) const;

    Scene scene_;
    BoardMarks marks_;
    Camera camera_;
    double zoom_ = 1; ///< The cell size asked for, before it is rounded to whole pixels.
    bool isFitted_ = true;
    bool hasRulers_ = true;
    bool isKeyed_ = false;
    bool isSpaceHeld_ = false;
    bool claimsUndo_ = false;
    std::optional<Position> cursor_;
    std::optional<QPointF> panGrip_;
    std::function<bool(const QKeyEvent&)> keyHandler_;
    BoardRaster raster_;
    QImage frame_;
};

/// The direction of an arrow key.
std::optional<Position> directionOfKey(int key);

} // namespace playbench::maze
