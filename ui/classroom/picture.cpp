#include "ui/classroom/picture.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/control.h"

#include <QEvent>
#include <QPainter>

namespace playbench {

Picture pictureOf(const classroom::Answer& answer, classroom::Spotlight spotlight, const std::any& asked) {
    if (!spotlight.scenario.has_value())
        spotlight.scenario = asked;
    return {spotlight, answer.question.places};
}

QPixmap drawPicture(const PicturePainter& paint, const Picture& picture, QSize size, qreal pixelRatio) {
    QPixmap pixmap(size * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paint(painter, size, picture);
    return pixmap;
}

PictureView::PictureView(PicturePainter paint) : paint_(std::move(paint)) {
    named(this, "picture", Ui::tr("Picture of the call"));
    setMinimumSize(200, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setPicture(std::optional<Picture> picture) {
    picture_ = std::move(picture);
    redraw();
}

/// Not in paintEvent, since a game may draw by rendering a widget of its own.
void PictureView::redraw() {
    drawn_ = picture_ && !size().isEmpty() ? drawPicture(paint_, *picture_, size(), devicePixelRatioF())
                                           : QPixmap();
    update();
}

void PictureView::paintEvent(QPaintEvent*) {
    QPainter(this).drawPixmap(0, 0, drawn_);
}

void PictureView::resizeEvent(QResizeEvent*) {
    redraw();
}

void PictureView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, &PictureView::redraw, Qt::QueuedConnection);
}

} // namespace playbench
