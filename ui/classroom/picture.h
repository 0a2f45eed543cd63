#pragma once

#include "core/classroom/exercise_sheet.h"

#include <QPixmap>
#include <QWidget>

#include <functional>

namespace playbench {

/// A moment of an answer, with nothing on it that the spotlight does not ask for.
struct Picture {
    classroom::Spotlight spotlight; ///< Its scenario is never empty.
    QList<QList<int>> focus;        ///< What the question is about. The rest may be left out.
};

/// Each game draws its own, from the painter's origin.
using PicturePainter = std::function<void(QPainter& painter, QSize size, const Picture& picture)>;

/// `asked` is the scenario that the answer was asked of.
Picture pictureOf(const classroom::Answer& answer, classroom::Spotlight spotlight, const std::any& asked);
QPixmap drawPicture(const PicturePainter& paint, const Picture& picture, QSize size, qreal pixelRatio);

class PictureView : public QWidget {
public:
    explicit PictureView(PicturePainter paint);

    void setPicture(std::optional<Picture> picture);
    [[nodiscard]] const std::optional<Picture>& picture() const { return picture_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    PicturePainter paint_;
    std::optional<Picture> picture_;
    QPixmap drawn_;
};

} // namespace playbench
