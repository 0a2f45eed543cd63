#pragma once

#include <QFont>
#include <QPainter>

/// Small pieces of painting that several stages share.
namespace playbench {

QFont boldFont(double pixels);
void fillRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                 const QPen& outline = Qt::NoPen);
/// One line, shortened with an ellipsis to fit.
void drawFitted(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                Qt::Alignment alignment = Qt::AlignLeft);
/// Text with an ink outline, which reads on any picture.
void drawOutlined(QPainter& painter, QPointF centre, const QString& text, double pixels,
                  const QColor& colour);
/// Green, then amber below a half, then red below a fifth.
void drawHealthBar(QPainter& painter, const QRectF& box, double share);

/// Where `time` is between two moments, from 0 to 1.
double progressBetween(double time, double start, double end);
/// Starts and ends gently.
double eased(double progress);
/// Rises from 0 to 1 and returns.
double pulse(double progress);

} // namespace playbench
