#pragma once

#include <QPainter>
#include <QSet>

namespace playbench::maze {

enum class BadgeKind { Countdown, PlanDrop, RouteDrop, Wait, Shelter };

QPixmap badgePixmap(BadgeKind kind, const QString& text, int pixels);

/// Puts numbers at the corners of cells, clear of Bomberman's face and large enough to read at any zoom. One
/// that would land on another is left out.
class BadgePainter {
public:
    BadgePainter(QPainter& painter, const QRectF& visible) : painter_(painter), visible_(visible) {}
    void paint(const QRectF& cell, BadgeKind kind, const QString& text);

private:
    QPainter& painter_;
    QRectF visible_;
    QSet<std::pair<int, int>> taken_; ///< Squares of a badge's height.
};

/// A cell that burns at the next tick, or else within a fuse's length.
void paintThreat(QPainter& painter, const QRectF& cell, bool isNext);
void paintDeath(QPainter& painter, const QRectF& cell, bool isInCorner);

} // namespace playbench::maze
