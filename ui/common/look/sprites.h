#pragma once

#include <QColor>
#include <QIcon>
#include <QPixmap>

class QPainter;

namespace playbench {

struct SpriteStyle {
    QColor livery; ///< Replaces the art's #ff00ff.
    QColor accent; ///< Replaces its #00ffff.
    QColor wash;   ///< Painted over the shape, as strongly as its alpha.
    bool isMirrored = false;
};

/// `name` is a file of resources/art without its ".svg", such as "lawn/cactus". Cached by size and style.
QPixmap spritePixmap(const QString& name, QSize pixels, const SpriteStyle& style = {});
/// Draws at the device's own resolution.
void drawSprite(QPainter& painter, const QString& name, const QRectF& box, const SpriteStyle& style = {});
QIcon spriteIcon(const QString& name, const SpriteStyle& style = {});

} // namespace playbench
