#include "ui/classroom/kit/paper.h"

#include "ui/common/look/theme.h"

#include <QBitmap>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegion>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentWriter>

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
    constexpr int footHeight = 26;
    const int room = writer.height() - footHeight;
    int page = 0;
    const auto numberPage = [&] {
        QFont small = painter.font();
        small.setPixelSize(10);
        painter.resetTransform();
        painter.setFont(small);
        painter.setPen(QColor(0x555555));
        const QRect foot(0, room, writer.width(), footHeight);
        painter.drawText(foot, Qt::AlignLeft | Qt::AlignBottom, title_);
        painter.drawText(foot, Qt::AlignRight | Qt::AlignBottom, QString::number(++page));
    };
    numberPage();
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
        for (int done = 0; done < height; done += room) {
            if (top > 0 && top + height > room) {
                writer.newPage();
                numberPage();
                top = 0;
            }
            painter.setTransform(QTransform::fromTranslate(0, top - done));
            painter.drawImage((writer.width() - picture.width()) / (block.html.isEmpty() ? 2 : 1), 0,
                              block.image);
            text.drawContents(&painter, QRectF(0, done, writer.width(), room));
            top += std::min(height - done, room) + gap;
        }
    }
    painter.end();
    return buffer.data();
}

QByteArray Paper::editable() const {
    QTextDocument text;
    QTextCursor cursor(&text);
    for (const Block& block : blocks_) {
        cursor.insertHtml(block.html);
        cursor.insertBlock({}, {});
        if (block.image.isNull())
            continue;
        QTextImageFormat picture;
        picture.setName("picture" + QString::number(cursor.position()) + ".png");
        picture.setWidth(block.image.deviceIndependentSize().width() * 0.7);
        picture.setHeight(block.image.deviceIndependentSize().height() * 0.7);
        text.addResource(QTextDocument::ImageResource, QUrl(picture.name()), block.image);
        cursor.insertImage(picture);
        cursor.insertBlock({}, {});
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QTextDocumentWriter(&buffer, "odf").write(&text);
    return buffer.data();
}

} // namespace playbench
