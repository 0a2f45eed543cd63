#include "ui/championship/stage/poster.h"

#include "ui/championship/stage/season_editing.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace playbench::championship {
namespace {

constexpr int margin = 48;
constexpr int gutter = 32;
constexpr int headingSize = 50;
constexpr int nameSize = 26;
constexpr int teamSize = 20;
constexpr int headerHeight = 196;
constexpr int lineHeight = 58;
constexpr int footnoteHeight = 28;
constexpr int markWidth = 46;
constexpr int pointsWidth = 104;
constexpr int paragraphSize = 22;
constexpr int keyHeight = 44;
constexpr QRgb lapColour = 0xa63ae8;
constexpr QRgb poleColour = 0x1478dc;
constexpr qsizetype mostParagraphs = 30;
constexpr size_t mostLines = 60;
constexpr qsizetype mostSessions = 40;
constexpr qsizetype mostFootnotes = 10;

QFont fontOf(int pixels, bool isBold) {
    QFont font = boldFont(pixels);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Shrinks by up to a quarter before it cuts anything off. Returns the width that it took.
double write(QPainter& painter, const QRectF& box, const QString& text, int pixels, bool isBold,
             const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft) {
    const double wanted = QFontMetricsF(fontOf(pixels, isBold)).horizontalAdvance(text) + 2;
    painter.setFont(
        fontOf(static_cast<int>(pixels * std::clamp(box.width() / wanted * 0.97, 0.75, 1.0)), isBold));
    drawFitted(painter, box, text, colour, alignment);
    return std::min(box.width(), QFontMetricsF(painter.font()).horizontalAdvance(text));
}

/// A box whose sides lean forward by `left` and `right`.
void fillLeaning(QPainter& painter, const QRectF& box, double left, double right, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawPolygon(QPolygonF({box.topLeft() + QPointF(left, 0), box.topRight(),
                                   box.bottomRight() - QPointF(right, 0), box.bottomLeft()}));
}

QRectF takeLeft(QRectF& box, double width) {
    const QRectF part(box.topLeft(), QSizeF(width, box.height()));
    box.setLeft(part.right());
    return part;
}

QRectF takeRight(QRectF& box, double width) {
    box.setRight(box.right() - width);
    return {box.topRight(), QSizeF(width, box.height())};
}

void paintDot(QPainter& painter, QPointF centre, QRgb colour) {
    fillRounded(painter, QRectF(centre - QPointF(6, 6), QSizeF(12, 12)), 6, QColor(colour));
}

void paintBadge(QPainter& painter, const QRectF& room, const QString& text, QRgb colour) {
    const QRectF badge = room.adjusted(6, 13, 0, -13);
    fillRounded(painter, badge, 5, QColor(colour));
    write(painter, badge, text, 15, true, Qt::white, Qt::AlignHCenter);
}

void cutShort(QStringList& lines, qsizetype most) {
    if (lines.size() > most)
        lines = lines.first(most)
                << Message::tr("And %n more.", nullptr, static_cast<int>(lines.size() - most)).translated();
}

} // namespace

QList<std::pair<QString, QString>> resultKinds() {
    return {{"win", Ui::tr("Win")},
            {"podium", Ui::tr("Podium")},
            {"points", Ui::tr("Points")},
            {"finish", Ui::tr("Finish")},
            {"retired", Ui::tr("Out")}};
}

QImage logoOf(const Scenario& season) {
    return QImage::fromData(QByteArray::fromBase64(season.logo.toLatin1()), "PNG");
}

QColor resultColour(const QString& tag) {
    static const QHash<QString, QColor> colours{{"win", 0xffd84d},
                                                {"podium", 0xf7c59f},
                                                {"points", 0xbfe8bd},
                                                {"finish", 0xdfe2f2},
                                                {"retired", 0xe7c6ef}};
    return colours.value(tag);
}

Poster::Poster(Bulletin bulletin, const Scenario& season, bool isDark)
    : bulletin_(std::move(bulletin)), logo_(logoOf(season)),
      colours_(isDark ? Colours{0x0e1018, 0x1b1f2e, 0x272c3f, Qt::white, 0xa9b0c6, 0x4fdc8b, 0xff7a72}
                      : Colours{0xf7f8fb, 0xe3e6ef, Qt::white, 0x14161f, 0x5b6276, 0x12874a, 0xcc2f26}) {
    std::vector<Bulletin::Line>& lines = bulletin_.lines;
    QStringList& footnotes = bulletin_.footnotes;
    cutShort(footnotes, mostFootnotes);
    cutShort(bulletin_.paragraphs, mostParagraphs);
    if (lines.size() > mostLines)
        footnotes.prepend(
            Message::tr("And %n more.", nullptr, static_cast<int>(lines.size() - mostLines)).translated());
    lines.resize(std::min(lines.size(), mostLines));
    const qsizetype older = std::max<qsizetype>(0, bulletin_.sessions.size() - mostSessions);
    bulletin_.sessions.remove(0, older);
    for (Bulletin::Line& line : lines) {
        line.marks.erase(line.marks.begin(), line.marks.begin() + older);
        lineColours_.push_back(driverColour(season, {.id = line.driverId, .team = line.teamId}));
    }
    hasChanges_ =
        std::ranges::any_of(lines, [](const Bulletin::Line& line) { return line.change.has_value(); });
    const bool isGrid = !bulletin_.sessions.isEmpty();
    const auto count = static_cast<int>(lines.size());
    columns_ = isGrid || count <= 14 ? 1 : 2;
    linesPerColumn_ = (count + columns_ - 1) / columns_;
    listTop_ = headerHeight + (isGrid ? 112 : 0);
    // Long names widen the picture, up to a point.
    const auto widest = [&lines](QString Bulletin::Line::* field, const QFont& font, int most) {
        int width = 0;
        for (const Bulletin::Line& line : lines)
            width = std::max(width, QFontMetrics(font).horizontalAdvance(line.*field));
        return width == 0 ? 0 : std::min(most, width + 24);
    };
    teamWidth_ = isGrid ? 0 : widest(&Bulletin::Line::team, fontOf(teamSize, false), 300);
    const int lineWidth = widest(&Bulletin::Line::name, fontOf(nameSize, true), 560) + teamWidth_ +
                          (isGrid ? 214 + static_cast<int>(marksWidth()) : 392) +
                          (std::ranges::any_of(lines, &Bulletin::Line::hasPole) ? 60 : 0);
    size_ = {std::max(1'040, (columns_ * (lineWidth + gutter)) - gutter + (2 * margin)),
             listTop_ + (linesPerColumn_ * lineHeight) +
                 (static_cast<int>(footnotes.size()) * footnoteHeight) + margin};
    // The heading may end in "on 1991's points", which must not be cut off. Letters shrink by up to a
    // quarter.
    const int heading = QFontMetrics(fontOf(headingSize * 4 / 5, true)).horizontalAdvance(bulletin_.heading);
    const int headerWidth = margin + (logo_.isNull() ? 0 : 226) + heading + 240;
    size_.setWidth(std::max(size_.width(), std::min(headerWidth, 2'400)));
    size_.rheight() += isGrid ? keyHeight : 0;
    for (const QString& paragraph : std::as_const(bulletin_.paragraphs))
        size_.rheight() += paragraphHeight(paragraph);
}

int Poster::paragraphHeight(const QString& paragraph) const {
    // A little narrower than it is painted, since a PDF's letters are not quite the screen's.
    const QRect room(0, 0, size_.width() - (2 * margin) - 20, 0);
    return QFontMetrics(fontOf(paragraphSize, false))
               .boundingRect(room, Qt::TextWordWrap, paragraph)
               .height() +
           14;
}

void Poster::paintKey(QPainter& painter, QRectF box) const {
    box.setHeight(footnoteHeight);
    for (const auto& [tag, name] : resultKinds()) {
        fillRounded(painter, takeLeft(box, 26).adjusted(0, 4, -6, -4), 4, resultColour(tag));
        takeLeft(box, write(painter, box, name, 18, false, colours_.quiet) + 20);
    }
    for (const auto& [colour, name] :
         {std::pair{poleColour, Ui::tr("Pole")}, {lapColour, Ui::tr("Fastest lap")}}) {
        paintDot(painter, takeLeft(box, 20).center(), colour);
        takeLeft(box, write(painter, box, name, 18, false, colours_.quiet) + 20);
    }
}

double Poster::marksWidth() const {
    return static_cast<double>(bulletin_.sessions.size()) * markWidth;
}

void Poster::paint(QPainter& painter) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QLinearGradient backdrop(0, 0, 0, size_.height());
    backdrop.setStops({{0, colours_.top}, {1, colours_.bottom}});
    painter.fillRect(QRect({}, size_), backdrop);
    paintHeader(painter);
    const double width = (static_cast<double>(size_.width() - (2 * margin) + gutter) / columns_) - gutter;
    for (int index = 0; index < std::ssize(bulletin_.lines); ++index) {
        const int column = index / linesPerColumn_;
        const QRectF box(margin + (column * (width + gutter)),
                         listTop_ + (index % linesPerColumn_ * lineHeight), width, lineHeight - 6);
        if (index == 0)
            paintSessions(painter, box);
        paintLine(painter, box, index);
    }
    QRectF box(margin, listTop_ + (linesPerColumn_ * lineHeight) + 10, size_.width() - (2 * margin),
               footnoteHeight);
    if (!bulletin_.sessions.isEmpty()) {
        paintKey(painter, box);
        box.translate(0, keyHeight);
    }
    for (const QString& paragraph : bulletin_.paragraphs) {
        painter.setFont(fontOf(paragraphSize, false));
        painter.setPen(colours_.text);
        painter.drawText(QRectF(box.topLeft(), QSizeF(box.width(), paragraphHeight(paragraph))),
                         Qt::TextWordWrap, paragraph);
        box.translate(0, paragraphHeight(paragraph));
    }
    for (const QString& footnote : bulletin_.footnotes) {
        write(painter, box, footnote, 18, false, colours_.quiet);
        box.translate(0, footnoteHeight);
    }
}

/// In the leader's colour.
void Poster::paintHeader(QPainter& painter) const {
    const QColor accent = lineColours_.empty() ? colours_.quiet : lineColours_.front();
    constexpr double height = headerHeight - 28;
    for (int stripe = 0; stripe < 3; ++stripe)
        fillLeaning(
            painter,
            {size_.width() - 130.0 - (stripe * 44), 0, stripe == 0 ? 130.0 : 90.0 - (stripe * 8), height}, 56,
            stripe == 0 ? 0 : 56, withAlpha(accent, 1 - (stripe * 0.36)));
    painter.fillRect(QRectF(0, height - 4, size_.width(), 4), accent);
    QRectF box(margin, 22, size_.width() - margin - 220, 124);
    if (!logo_.isNull()) {
        const QSizeF size = QSizeF(logo_.size()).scaled(200, 112, Qt::KeepAspectRatio);
        // A PDF gives an image the transparency of the brush, which the stripes have left faint.
        painter.setBrush(Qt::white);
        painter.drawImage(QRectF(QPointF(box.left(), box.center().y() - (size.height() / 2)), size), logo_);
        takeLeft(box, size.width() + 26);
    }
    box.translate(0, bulletin_.league.isEmpty() ? -14 : 0);
    write(painter, {box.left(), box.top(), box.width(), 32}, bulletin_.league.toUpper(), 23, true,
          colours_.quiet);
    write(painter, {box.left(), box.top() + 30, box.width(), 62}, bulletin_.heading, headingSize, true,
          colours_.text);
    write(painter, {box.left(), box.top() + 92, box.width(), 32}, bulletin_.moment, 22, false,
          colours_.quiet);
}

void Poster::paintSessions(QPainter& painter, const QRectF& firstLine) const {
    double x = firstLine.right() - pointsWidth - 10 - marksWidth();
    for (const QString& session : bulletin_.sessions) {
        painter.save();
        painter.translate(x + (markWidth / 2.0) - 4, firstLine.top() - 8);
        painter.rotate(-50);
        write(painter, {0, -12, 150, 24}, session, 17, false, colours_.quiet);
        painter.restore();
        x += markWidth;
    }
}

void Poster::paintMarks(QPainter& painter, QRectF box, const Bulletin::Line& line) const {
    for (const auto& [text, tags] : line.marks) {
        const QRectF cell = takeLeft(box, markWidth).adjusted(2, 7, -2, -7);
        if (tags.isEmpty())
            continue;
        fillRounded(painter, cell, tags.contains("sprint") ? 18 : 5, resultColour(tags.first()));
        write(painter, cell, tags.contains("dropped") ? '(' + text + ')' : text, text.size() > 2 ? 14 : 19,
              true, inkColour, Qt::AlignHCenter);
        if (tags.contains("fastest_lap"))
            paintDot(painter, cell.topRight() + QPointF(-3, 3), lapColour);
        if (tags.contains("pole"))
            paintDot(painter, cell.topLeft() + QPointF(3, 3), poleColour);
    }
}

void Poster::paintLine(QPainter& painter, const QRectF& box, size_t index) const {
    const Bulletin::Line& line = bulletin_.lines[index];
    const QColor colour = lineColours_[index];
    QLinearGradient slab(box.topLeft(), box.topRight());
    slab.setStops(
        {{0, blend(colours_.slab, colour, line.position == "1" ? 0.4 : 0.14)}, {0.6, colours_.slab}});
    painter.fillRect(box, slab);
    QRectF rest = box;
    const QRectF place = takeLeft(rest, 74);
    fillLeaning(painter, place, 0, 14, colour);
    write(painter, place.adjusted(2, 0, -10, 0), line.position, line.position.size() > 2 ? 19 : 27, true,
          textColourOn(colour), Qt::AlignHCenter);
    const QRectF points = takeRight(rest, pointsWidth);
    fillLeaning(painter, points, 14, 0, blend(colours_.slab, colours_.text, 0.09));
    write(painter, points.adjusted(14, 0, -16, 0), line.points, 27, true, colours_.text, Qt::AlignRight);
    takeRight(rest, 10);
    if (!line.marks.empty())
        paintMarks(painter, takeRight(rest, marksWidth()), line);
    else
        write(painter, takeRight(rest, hasChanges_ ? 76 : 130), line.gap, 20, false, colours_.quiet,
              Qt::AlignRight);
    if (hasChanges_ && line.marks.empty()) {
        const int places = line.change.value_or(0);
        write(painter, takeRight(rest, 62),
              places == 0 ? "–" : (places > 0 ? "▲" : "▼") + QString::number(std::abs(places)), 18, true,
              places > 0   ? colours_.up
              : places < 0 ? colours_.down
                           : colours_.quiet,
              Qt::AlignHCenter);
    }
    if (const QRectF room = takeRight(rest, hasChanges_ || !line.marks.empty() ? 0 : 44); line.hasFastestLap)
        paintBadge(painter, room, Message::tr("FL").translated(), lapColour);
    if (const QRectF room =
            takeRight(rest, std::ranges::any_of(bulletin_.lines, &Bulletin::Line::hasPole) ? 60 : 0);
        line.hasPole)
        paintBadge(painter, room, Ui::tr("Pole"), poleColour);
    rest.adjust(14, 0, -8, 0);
    if (!line.team.isEmpty() && line.marks.empty())
        write(painter,
              takeRight(rest, std::max<double>(teamWidth_, rest.width() * 0.25)).adjusted(12, 0, 0, 0),
              line.team, teamSize, false, colours_.quiet);
    write(painter, rest, line.name, nameSize, true, colours_.text);
}

QImage imageOf(const Poster& poster) {
    constexpr double sharpness = 1.5;
    QImage image(poster.size() * sharpness, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(static_cast<double>(image.width()) / poster.size().width(),
                  static_cast<double>(image.height()) / poster.size().height());
    poster.paint(painter);
    return image;
}

QByteArray svgOf(const Poster& poster) {
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setSize(poster.size());
    svg.setViewBox(QRect({}, poster.size()));
    svg.setResolution(96);
    svg.setTitle("Playbench");
    QPainter painter(&svg);
    poster.paint(painter);
    painter.end();
    return bytes.data();
}

QByteArray pdfOf(const Poster& poster, const QString& title) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(title);
    pdf.setResolution(72);
    pdf.setPageSize(QPageSize(poster.size(), {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    poster.paint(painter);
    painter.end();
    return bytes.data();
}

} // namespace playbench::championship
