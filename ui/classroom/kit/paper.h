#pragma once

#include "ui/classroom/picture.h"

namespace playbench {

/// A document of blocks, none of which is split between pages unless it is taller than one.
class Paper {
public:
    Paper(QString title, PicturePainter paint) : title_(std::move(title)), paint_(std::move(paint)) {}

    /// With the picture to its right.
    void add(const QString& html, const std::optional<Picture>& picture = {});
    void addWide(const Picture& picture);
    /// A PDF, with the title and the page's number at each foot.
    [[nodiscard]] QByteArray print() const;
    /// An ODT, for editing.
    [[nodiscard]] QByteArray editable() const;

    /// HTML in which the text stays text.
    static QString paragraph(const QString& text, const QString& style = {});
    static QString code(const QString& text, const QString& style = {});

private:
    struct Block {
        QString html;
        QImage image;
    };

    [[nodiscard]] QImage drawn(const Picture& picture, QSize size) const;

    QString title_;
    PicturePainter paint_;
    std::vector<Block> blocks_;
};

} // namespace playbench
