#include "ui/common/look/sprites.h"

#include <QFile>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace playbench {
namespace {

QPixmap render(const QString& name, QSize pixels, const SpriteStyle& style) {
    QFile file((name.startsWith(':') ? name : ":/art/" + name) + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        qWarning("There is no sprite %s", qPrintable(name));
    QByteArray svg = file.readAll();
    if (style.livery.isValid())
        svg.replace("#ff00ff", style.livery.name().toLatin1());

    if (style.accent.isValid())
        svg.replace("#00ffff", style.accent.name().toLatin1());

    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    if (style.isMirrored)
        painter.setTransform(QTransform(-1, 0, 0, 1, pixels.width(), 0));
    QSvgRenderer(svg).render(&painter, image.rect());
    if (style.wash.isValid()) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(image.rect(), style.wash);
    }
    painter.end();
    return QPixmap::fromImage(image);
}

} // namespace

QPixmap spritePixmap(const QString& name, QSize pixels, const SpriteStyle& style) {
    if (pixels.isEmpty())
        return {};
    const auto code = [](const QColor& colour) { return colour.isValid() ? colour.rgba() : 0; };
    const QString key =
        name + QString::asprintf("|%d|%d|%x|%x|%x|%d", pixels.width(), pixels.height(), code(style.livery),
                                 code(style.accent), code(style.wash), style.isMirrored);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = render(name, pixels, style);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

void drawSprite(QPainter& painter, const QString& name, const QRectF& box, const SpriteStyle& style) {
    const QPixmap pixmap =
        spritePixmap(name, (box.size() * painter.device()->devicePixelRatioF()).toSize(), style);
    painter.drawPixmap(box, pixmap, pixmap.rect());
}

QIcon spriteIcon(const QString& name, const SpriteStyle& style) {
    return spritePixmap(name, {96, 96}, style);
}

} // namespace playbench
