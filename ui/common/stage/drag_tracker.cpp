#include "ui/common/stage/drag_tracker.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>

namespace playbench {

void DragTracker::begin(QWidget* source, QPoint globalPosition, const QPixmap& ghost, Handlers handlers) {
    abandon();
    source_ = source;
    pressedAt_ = globalPosition;
    ghost_ = ghost;
    handlers_ = std::move(handlers);
    qApp->installEventFilter(this);
}

void DragTracker::abandon() {
    if (const Handlers handlers = end(); handlers.abandoned)
        handlers.abandoned();
}

bool DragTracker::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        abandon();
        return true;
    }
    if (watched != source_ || (type != QEvent::MouseMove && type != QEvent::MouseButtonRelease))
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const QPoint position = mouse->globalPosition().toPoint();
    if (type == QEvent::MouseButtonRelease && mouse->button() != Qt::LeftButton) {
        abandon();
        return true;
    }
    follow(position);
    if (type == QEvent::MouseMove)
        return true;
    const bool wasDragging = isDragging_;
    const Handlers handlers = end();
    if (wasDragging && handlers.dropped)
        handlers.dropped(position);
    else if (!wasDragging && handlers.clicked)
        handlers.clicked();
    return false;
}

void DragTracker::follow(QPoint globalPosition) {
    isDragging_ |= (globalPosition - pressedAt_).manhattanLength() >= QApplication::startDragDistance();
    if (!isDragging_)
        return;
    if (!ghostLabel_ && !ghost_.isNull()) {
        ghostLabel_ = new QLabel(source_->window());
        ghostLabel_->setAttribute(Qt::WA_TransparentForMouseEvents);
        ghostLabel_->setPixmap(ghost_);
        ghostLabel_->adjustSize();
        ghostLabel_->show();
    }
    if (ghostLabel_)
        ghostLabel_->move(source_->window()->mapFromGlobal(globalPosition) - ghostLabel_->rect().center());
    if (handlers_.moved)
        handlers_.moved(globalPosition);
}

DragTracker::Handlers DragTracker::end() {
    qApp->removeEventFilter(this);
    delete ghostLabel_;
    source_ = nullptr;
    isDragging_ = false;
    return std::exchange(handlers_, {});
}

} // namespace playbench
