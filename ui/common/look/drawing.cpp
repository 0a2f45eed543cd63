#include "ui/common/look/drawing.h"

#include "core/common/cell.h"
#include "ui/common/look/theme.h"

#include <QApplication>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace playbench {

QFont boldFont(double pixels) {
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(true);
    return font;
}

void fillRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                 const QPen& outline) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                Qt::Alignment alignment) {
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(shortened(text), Qt::ElideRight, qCeil(box.width())));
}

void drawOutlined(QPainter& painter, QPointF centre, const QString& text, double pixels,
                  const QColor& colour) {
    QPainterPath path;
    path.addText(0, 0, boldFont(pixels), shortened(text));
    path.translate(centre - path.boundingRect().center());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(inkColour, pixels / 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, colour);
}

void drawHealthBar(QPainter& painter, const QRectF& box, double share) {
    const double rim = std::max(1.0, box.height() / 7);
    fillRounded(painter, box, box.height() / 2, inkColour);
    QRectF bar = box.adjusted(rim, rim, -rim, -rim);
    if (share <= 0)
        return;
    bar.setWidth(std::max(bar.height(), bar.width() * std::min(1.0, share)));
    fillRounded(painter, bar, bar.height() / 2,
                QColor(share > 0.5   ? 0x58d068
                       : share > 0.2 ? 0xf6c431
                                     : 0xf0524a));
}

double progressBetween(double time, double start, double end) {
    return std::clamp((time - start) / (end - start), 0.0, 1.0);
}

double eased(double progress) {
    return progress * progress * (3 - 2 * progress);
}

double pulse(double progress) {
    return progress <= 0 || progress >= 1 ? 0 : std::sin(progress * std::numbers::pi);
}

} // namespace playbench
