#include "ui/maze/stage/board_badges.h"

#include "ui/common/look/drawing.h"
#include "ui/common/look/theme.h"
#include "ui/maze/stage/cell_look.h"

#include <QPixmapCache>
#include <QtMath>

namespace playbench::maze {
namespace {

constexpr double smallestBadge = 14;

} // namespace

QPixmap badgePixmap(BadgeKind kind, const QString& text, int pixels) {
    const QString key = QString("badge %1 %2 %3").arg(static_cast<int>(kind)).arg(pixels).arg(text);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    const QColor fill = std::array{inkColour, lineColour(View::Plan), lineColour(View::Route),
                                   QColor(Qt::white), QColor(Qt::white)}[static_cast<size_t>(kind)];
    const QColor ink = kind == BadgeKind::Wait      ? lineColour(View::Plan)
                       : kind == BadgeKind::Shelter ? inkColour
                                                    : Qt::white;
    const QFont font = boldFont(pixels * 0.68);
    pixmap = QPixmap(std::max(pixels, QFontMetrics(font).horizontalAdvance(text) + pixels / 3), pixels);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        const double edge = pixels / 14.0;
        // Square for a bomb that is there, and round for what he is to do.
        fillRounded(painter, QRectF(pixmap.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2),
                    pixels / (kind == BadgeKind::Countdown ? 6.0 : 2.0), fill, QPen(ink, edge));
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(pixmap.rect(), Qt::AlignCenter, text);
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

void BadgePainter::paint(const QRectF& cell, BadgeKind kind, const QString& text) {
    if (!cell.intersects(visible_))
        return;
    const double height = std::clamp(cell.height() * 0.36, smallestBadge, 30.0);
    const QPointF corner = kind == BadgeKind::Countdown ? QPointF(-1, 1)
                           : kind == BadgeKind::Wait    ? QPointF(-1, -1)
                           : kind == BadgeKind::Shelter ? QPointF(1, -1)
                                                        : QPointF(1, 1);
    const QPointF centre = cell.center() + corner * std::max(cell.height() / 2 - height * 0.5, height * 0.55);
    const bool isCrowded = cell.height() < 2 * smallestBadge;
    const auto square = [height](double at) { return qFloor(at / height); };
    if (isCrowded && taken_.contains({square(centre.x()), square(centre.y())}))
        return;
    const double ratio = painter_.device()->devicePixelRatioF();
    const QPixmap pixmap = badgePixmap(kind, text, qRound(height * ratio));
    const QSizeF size = QSizeF(pixmap.size()) / ratio;
    painter_.drawPixmap(QRectF((centre - QPointF(size.width(), size.height()) / 2).toPoint(), size), pixmap,
                        pixmap.rect());
    const double reach = size.width() * 0.7;
    for (int x = square(centre.x() - reach); isCrowded && x <= square(centre.x() + reach); ++x)
        for (int y = square(centre.y() - height * 0.7); y <= square(centre.y() + height * 0.7); ++y)
            taken_.insert({x, y});
}

void paintThreat(QPainter& painter, const QRectF& cell, bool isNext) {
    const double edge = std::max(1.0, cell.width() / (isNext ? 14 : 30));
    const double inset = cell.width() * 0.06;
    fillRounded(painter, cell.adjusted(inset, inset, -inset, -inset), cell.width() / 8,
                withAlpha(dangerColour, isNext ? 0.55 : 0.14),
                QPen(dangerColour, edge, isNext ? Qt::SolidLine : Qt::DashLine));
}

void paintDeath(QPainter& painter, const QRectF& cell, bool isInCorner) {
    const double reach = std::max(5.0, cell.width() * (isInCorner ? 0.13 : 0.24));
    const QPointF centre = cell.center() + (isInCorner ? QPointF(0.38, -0.38) * cell.width() : QPointF());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [colour, width] : {std::pair{QColor(Qt::white), 0.85}, {dangerColour, 0.5}}) {
        painter.setPen(QPen(colour, reach * width, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF arm : {QPointF(reach, reach), QPointF(reach, -reach)})
            painter.drawLine(centre - arm, centre + arm);
    }
}

} // namespace playbench::maze
