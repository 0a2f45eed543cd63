#include "ui/classroom/paper.h"

#include "ui/common/look/theme.h"

#include <QBitmap>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegion>
#include <QTextDocument>

namespace playbench {
namespace {

/// Lengths are in 96ths of an inch.
constexpr int resolution = 96;
constexpr int gap = 14;

} // namespace

QString Paper::paragraph(const QString& text, const QString& style) {
    return "<p style='margin: 3px 0; " + style + "'>" + text.toHtmlEscaped() + "</p>";
}

QString Paper::code(const QString& text, const QString& style) {
    return "<pre style='white-space: pre-wrap; margin: 3px 0; font-family: " + codeFont({}).family() + ";" +
           style + "'>" + text.toHtmlEscaped() + "</pre>";
}

/// Cut down to what is drawn, since one lane leaves most of the room empty.
QImage Paper::drawn(const Picture& picture, QSize size) const {
    constexpr int sharpness = 3;
    QPixmap pixmap;
    paintForPaper([&] { pixmap = drawPicture(paint_, picture, size, sharpness); });
    pixmap.setDevicePixelRatio(1);
    QImage image = pixmap.toImage().copy(QRegion(pixmap.mask()).boundingRect());
    image.setDevicePixelRatio(sharpness);
    return image;
}

void Paper::add(const QString& html, const std::optional<Picture>& picture) {
    blocks_.push_back({html, picture ? drawn(*picture, {340, 272}) : QImage()});
}

void Paper::addWide(const Picture& picture) {
    blocks_.push_back({{}, drawn(picture, {660, 330})});
}

QByteArray Paper::print() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title_);
    writer.setCreator("Playbench");
    writer.setResolution(resolution);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
    QPainter painter(&writer);
    int top = 0;
    for (const Block& block : blocks_) {
        const QSize picture = block.image.deviceIndependentSize().toSize();
        QTextDocument text;
        QFont type = text.defaultFont();
        type.setPixelSize(13);
        text.setDefaultFont(type);
        text.setDocumentMargin(0);
        text.setHtml("<div style='color: black'>" + block.html + "</div>");
        text.setTextWidth(writer.width() - (picture.isEmpty() ? 0 : picture.width() + gap));
        const int height = std::max(qRound(text.size().height()), picture.height());
        for (int done = 0; done < height; done += writer.height()) {
            if (top > 0 && top + height > writer.height()) {
                writer.newPage();
                top = 0;
            }
            painter.setTransform(QTransform::fromTranslate(0, top - done));
            painter.drawImage((writer.width() - picture.width()) / (block.html.isEmpty() ? 2 : 1), 0,
                              block.image);
            text.drawContents(&painter, QRectF(0, done, writer.width(), writer.height()));
            top += std::min(height - done, writer.height()) + gap;
        }
    }
    painter.end();
    return buffer.data();
}

} // namespace playbench
