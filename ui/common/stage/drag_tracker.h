#pragma once

#include <QPixmap>
#include <QPointer>
#include <QWidget>

#include <functional>

class QLabel;

namespace playbench {

/// Follows a drag from a mouse press, and floats a ghost under the pointer. Unlike QDrag, it is ordinary
/// mouse events, so tests can drive it.
class DragTracker : public QObject {
public:
    /// Positions are global. Exactly one of `dropped`, `clicked` and `abandoned` ends each press.
    struct Handlers {
        std::function<void(QPoint)> moved;
        std::function<void(QPoint)> dropped;
        std::function<void()> clicked;   ///< Released without having moved.
        std::function<void()> abandoned; ///< By Escape or another button.
    };

    /// Call from `source`'s press. `ghost` may be null.
    void begin(QWidget* source, QPoint globalPosition, const QPixmap& ghost, Handlers handlers);
    void abandon();
    [[nodiscard]] bool isDragging() const { return isDragging_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(QPoint globalPosition);
    Handlers end();

    QPointer<QWidget> source_;
    QPointer<QLabel> ghostLabel_;
    QPixmap ghost_;
    QPoint pressedAt_;
    Handlers handlers_;
    bool isDragging_ = false;
};

} // namespace playbench
