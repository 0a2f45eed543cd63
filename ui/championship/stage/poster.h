#pragma once

#include "core/championship/tables/bulletin.h"

#include <QColor>
#include <QImage>

namespace playbench::championship {

/// A bulletin as a finished picture, which can be painted at any size.
class Poster {
public:
    Poster(Bulletin bulletin, const Scenario& season, bool isDark);

    [[nodiscard]] QSize size() const { return size_; }
    void paint(QPainter& painter) const;

private:
    struct Colours {
        QColor top;
        QColor bottom;
        QColor slab;
        QColor text;
        QColor quiet;
        QColor up;
        QColor down;
    };

    void paintHeader(QPainter& painter) const;
    void paintSessions(QPainter& painter, const QRectF& firstLine) const;
    void paintLine(QPainter& painter, const QRectF& box, size_t index) const;
    void paintMarks(QPainter& painter, QRectF box, const Bulletin::Line& line) const;
    void paintKey(QPainter& painter, QRectF box) const;
    [[nodiscard]] int paragraphHeight(const QString& paragraph) const;
    [[nodiscard]] double marksWidth() const;

    Bulletin bulletin_;
    std::vector<QColor> lineColours_;
    QImage logo_;
    Colours colours_;
    int columns_ = 1;
    int linesPerColumn_ = 0;
    int listTop_ = 0;
    int teamWidth_ = 0;
    bool hasChanges_ = false;
    QSize size_;
};

QImage imageOf(const Poster& poster);
QByteArray svgOf(const Poster& poster);
QByteArray pdfOf(const Poster& poster, const QString& title);

/// Null when the season has none.
QImage logoOf(const Scenario& season);
/// Each of the first tags that a grid's cell may have, with its name in the key.
QList<std::pair<QString, QString>> resultKinds();
/// The colour of a grid's cell, by its first tag.
QColor resultColour(const QString& tag);

} // namespace playbench::championship
