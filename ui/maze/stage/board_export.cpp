#include "ui/maze/stage/board_export.h"

#include "ui/common/look/drawing.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

namespace playbench::maze {
namespace {

constexpr int gap = 24;

int cellSideFor(const Grid& grid, int mostPixels) {
    return std::clamp(mostPixels / std::max(grid.rows(), grid.columns()), 1, 64);
}

QImage boardImage(const Scene& scene, int mostPixels) {
    const int cell = cellSideFor(scene.grid, mostPixels);
    QImage image(QSize(scene.grid.columns(), scene.grid.rows()) * cell, QImage::Format_RGB32);
    BoardRaster().render(image, scene, {}, cell);
    QPainter painter(&image);
    paintPieces(painter, scene, {{}, static_cast<double>(cell)}, image.rect());
    return image;
}

/// Pictures of one size in a row, each over its words.
QImage captioned(const QList<QImage>& pictures, const QStringList& captions) {
    const QFont font = boldFont(std::clamp(pictures.front().width() / 36, 15, 60));
    const int width = std::max(pictures.front().width(), 420);
    const int height = pictures.front().height();
    const int lines = QFontMetrics(font).height() * 3;
    QImage image((static_cast<int>(pictures.size()) * (width + gap)) + gap, height + lines + (2 * gap),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(inkColour);
    for (int index = 0; index < pictures.size(); ++index) {
        const int left = gap + (index * (width + gap));
        painter.drawImage(left, gap, pictures[index]);
        painter.drawText(QRect(left, height + (gap * 3 / 2), width, lines), Qt::TextWordWrap,
                         captions[index]);
    }
    return image;
}

} // namespace

QImage imageOf(const BoardPanes& panes) {
    const QStringList captions = panes.captions();
    if (captions.isEmpty())
        return boardImage(panes.views().front()->scene(), maxSide);
    QList<QImage> pictures;
    for (const BoardView* view : panes.views())
        pictures << boardImage(view->scene(), maxSide / 2);
    return captioned(pictures, captions);
}

QImage worksheetImage(const Scenario& level) {
    Scene scene = sceneOf(level, nullptr);
    scene.bombs = level.bombs;
    BoardView view;
    QFont font = view.font();
    font.setPixelSize(20);
    view.setFont(font);
    constexpr QSize rulers(70, 40);
    view.resize(QSize(level.grid.columns(), level.grid.rows()) * cellSideFor(level.grid, maxSide) + rulers);
    view.setScene(scene);
    QImage picture;
    paintForPaper([&] { picture = view.grab().toImage(); });
    picture.setDevicePixelRatio(1);
    QString rules = Ui::tr("Range: %1. Fuse: %2.").arg(level.range).arg(level.fuse);
    if (level.bombsAllowed)
        rules += ' ' + Ui::tr("Bombs allowed: %1.").arg(*level.bombsAllowed);
    if (level.ticksAllowed)
        rules += ' ' + Ui::tr("Ticks allowed: %1.").arg(*level.ticksAllowed);
    return captioned({picture},
                     {level.bombs.isEmpty()
                          ? rules
                          : rules + ' ' + Ui::tr("A bomb's number is the tick that it is set for.")});
}

} // namespace playbench::maze
