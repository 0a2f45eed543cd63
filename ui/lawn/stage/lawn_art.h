#pragma once

#include "core/lawn/model/scenario.h"

#include <QColor>
#include <QPixmap>

class QPainter;

namespace playbench::lawn {

/// A plant or a zombie, as a card offers it or a hand holds it.
struct Piece {
    QString name; ///< A species or a zombie.
    bool isZombie = false;

    bool operator==(const Piece&) const = default;
};

enum class Pose { Stand, Step, Bite };

/// `tile` is a square. `wash` tints the plant, for a hit.
void drawPlant(QPainter& painter, const Catalogue& catalogue, const Plant& plant, const QRectF& tile,
               QColor wash = {});
void drawZombie(QPainter& painter, const QString& zombie, const QRectF& tile, Pose pose = Pose::Stand,
                QColor wash = {});
void drawPiece(QPainter& painter, const Catalogue& catalogue, const Piece& piece, const QRectF& tile);
QPixmap piecePixmap(const Catalogue& catalogue, const Piece& piece, int side, qreal pixelRatio);
QString shotSprite(const Catalogue& catalogue, const Plant& plant);

/// Stats, specialty and power with their arithmetic, as plain lines.
QString describePlant(const Catalogue& catalogue, const Plant& plant);
QString describeZombie(const Catalogue& catalogue, const QString& zombie);

} // namespace playbench::lawn
