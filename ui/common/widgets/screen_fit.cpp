#include "ui/common/widgets/screen_fit.h"

#include <QEvent>
#include <QScreen>
#include <QWidget>

namespace playbench {
namespace {

void fit(QWidget& window) {
    const QRect room = window.screen()->availableGeometry();
    QRect frame = window.frameGeometry();
    if (window.isMaximized() || window.isFullScreen() || room.contains(frame))
        return;
    const QSize border = frame.size() - window.size();
    window.resize(window.size().boundedTo(room.size() - border));
    frame.setSize(window.size() + border);
    window.move(std::max(room.left(), std::min(frame.left(), room.right() + 1 - frame.width())),
                std::max(room.top(), std::min(frame.top(), room.bottom() + 1 - frame.height())));
}

/// The frame is the window manager's, and its size is only known once the window is painted.
class FitWhenPainted : public QObject {
public:
    explicit FitWhenPainted(QWidget& window) : QObject(&window) { window.installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            watched->removeEventFilter(this);
            QMetaObject::invokeMethod(
                this, [watched] { fit(*static_cast<QWidget*>(watched)); }, Qt::QueuedConnection);
        }
        return false;
    }
};

} // namespace

void fitOnScreen(QWidget& window) {
    if (!window.isMaximized() && !window.isFullScreen())
        window.resize(window.size().boundedTo(window.screen()->availableSize()));
    new FitWhenPainted(window);
}

} // namespace playbench
