#include "ui/common/stage/line_chart.h"

#include "core/common/cell.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace playbench {
namespace {

/// The smallest of 1, 2, 5, 10, 20… that is at least `least`.
double roundInterval(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * decade >= least)
            return factor * decade;
    return 10 * decade;
}

QString valueText(const ChartData& data, double value) {
    return data.isChance ? displayText(Chance{value}) : displayText(Fraction(std::llround(value * 100), 100));
}

/// A colour that is too near the background is pulled towards the text's.
QColor visible(const QColor& colour) {
    return std::abs(qGray(colour.rgb()) - qGray(theme().surface.rgb())) < 85
               ? blend(colour, theme().text, 0.4)
               : colour;
}

/// A line's name, beside its end.
struct Label {
    const Series* series = nullptr;
    QPointF end;
    double y = 0;
};

/// Sets the labels at least `gap` apart, in the order of their lines, and each as near to its own as it can
/// be.
void spread(std::vector<Label>& labels, double gap, double top, double bottom) {
    std::ranges::stable_sort(labels, {}, [](const Label& label) { return label.end.y(); });
    // Labels that touch move as one block, centred on their lines.
    struct Block {
        double wanted; ///< Summed over its labels: where each would put the block's first.
        int count;
    };
    const auto start = [=](const Block& block) {
        return std::min(std::max(top, block.wanted / block.count), bottom - gap * (block.count - 1));
    };
    std::vector<Block> blocks;
    for (const Label& label : labels) {
        Block block{label.end.y(), 1};
        for (; !blocks.empty() && start(blocks.back()) + gap * blocks.back().count > start(block);
             blocks.pop_back())
            block = {blocks.back().wanted + block.wanted - gap * blocks.back().count * block.count,
                     blocks.back().count + block.count};
        blocks.push_back(block);
    }
    auto label = labels.begin();
    for (const Block& block : blocks)
        for (int place = 0; place < block.count; ++place)
            (label++)->y = start(block) + gap * place;
}

} // namespace

/// The scales, for a chart of some size.
struct LineChart::Plot {
    const ChartData& data;
    double lineHeight;
    QRectF area;
    double least = 0;
    double most = 1;

    Plot(const ChartData& chart, const QRectF& box, const QFontMetricsF& metrics)
        : data(chart), lineHeight(metrics.height()) {
        double labelWidth = 0;
        for (const Series& series : data.series) {
            labelWidth = std::max(labelWidth, metrics.horizontalAdvance(series.name));
            for (const double value : series.values) {
                least = std::fmin(least, value);
                most = std::fmax(most, value);
            }
        }
        least = data.isRanking ? 1 : least;
        most = std::max(most, least + 1);
        area = box.adjusted(std::max({metrics.horizontalAdvance(valueText(data, most)),
                                      metrics.horizontalAdvance(valueText(data, least)),
                                      data.hasSlantedSteps ? lineHeight * 3 : 0}) +
                                16,
                            lineHeight * 2.2, -std::min(labelWidth + 22, box.width() / 3),
                            -lineHeight * (data.hasSlantedSteps ? 6.5 : 1.7));
    }

    [[nodiscard]] double x(int step) const {
        return data.steps.size() < 2
                   ? area.center().x()
                   : area.left() + area.width() * step / static_cast<double>(data.steps.size() - 1);
    }
    [[nodiscard]] double y(double value) const {
        const double share = (value - least) / (most - least);
        return area.top() + area.height() * (data.isRanking ? share : 1 - share);
    }

    void paintAxes(QPainter& painter) const {
        const double interval =
            std::max(data.isChance ? 0.1 : 1,
                     roundInterval((most - least) * lineHeight * 2.2 / std::max(1.0, area.height())));
        for (int tick = static_cast<int>(std::ceil(least / interval)); tick * interval <= most + 1e-9;
             ++tick) {
            const double at = std::round(y(tick * interval)) + 0.5;
            painter.setPen(withAlpha(theme().line, 0.7));
            painter.drawLine(QPointF(area.left(), at), QPointF(area.right(), at));
            drawFitted(painter, {area.left() - 106, at - lineHeight / 2, 100, lineHeight},
                       data.isChance ? QString::number(qRound(tick * interval * 100)) + '%'
                                     : valueText(data, tick * interval),
                       theme().quietText, Qt::AlignRight);
        }
        const int every = static_cast<int>(roundInterval(std::max(
            1.0, static_cast<double>(data.steps.size()) * lineHeight * 1.6 / std::max(1.0, area.width()))));
        for (int step = every - 1; step < data.steps.size(); step += every) {
            painter.save();
            painter.translate(x(step), area.bottom() + 4);
            painter.rotate(data.hasSlantedSteps ? -55 : 0);
            drawFitted(painter,
                       data.hasSlantedSteps
                           ? QRectF(-lineHeight * 7, -lineHeight / 2, lineHeight * 6.7, lineHeight)
                           : QRectF(-30, 0, 60, lineHeight),
                       data.steps[step], theme().quietText,
                       data.hasSlantedSteps ? Qt::AlignRight : Qt::AlignHCenter);
            painter.restore();
        }
    }

    void paintFlags(QPainter& painter) const {
        QRectF last;
        // Where the words would crowd each other, only each one's last is shown: its figure.
        const bool isCrowded = painter.fontMetrics().horizontalAdvance(
                                   QStringList(data.flags.values()).join("    ")) > area.width();
        for (const auto& [step, words] : data.flags.toStdMap()) {
            const QString word = isCrowded ? words.section(' ', -1) : words;
            const QPointF spot(x(step), y(data.series.front().values[step]));
            fillRounded(painter, QRectF(spot - QPointF(5, 5), QSizeF(10, 10)), 5, theme().surface,
                        QPen(theme().bad, 2.5));
            const double width = painter.fontMetrics().horizontalAdvance(word) + 6;
            const double away = spot.y() < area.center().y() ? lineHeight : -lineHeight;
            QRectF box(
                std::clamp(spot.x() - (width / 2), area.left(), std::max(area.left(), area.right() - width)),
                spot.y() + away - (lineHeight / 2), width, lineHeight);
            while (box.intersects(last))
                box.translate(0, away);
            fillRounded(painter, box, 3, withAlpha(theme().surface, 0.85));
            drawFitted(painter, last = box, word, theme().bad, Qt::AlignHCenter);
        }
    }

    /// `ends` come most important first. One whose label would push any too far from its line is left out.
    [[nodiscard]] std::vector<Label> placeLabels(const std::vector<Label>& ends) const {
        std::vector<Label> placed;
        for (const Label& end : ends) {
            std::vector<Label> tried = placed;
            tried.push_back(end);
            spread(tried, lineHeight * 0.88, area.top() - lineHeight / 2, area.bottom() + lineHeight / 2);
            if (std::ranges::all_of(tried, [this](const Label& label) {
                    return std::abs(label.y - label.end.y()) <= lineHeight * 2.5 &&
                           label.y >= area.top() - lineHeight;
                }))
                placed = std::move(tried);
        }
        return placed;
    }
};

LineChart::LineChart(const QString& name, const QString& label) {
    setObjectName(name);
    setAccessibleName(label);
    setMouseTracking(true);
    setMinimumSize(200, 140);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LineChart::setData(ChartData data) {
    data_ = std::move(data);
    hover_ = {};
    update();
}

void LineChart::highlight(const QString& id) {
    highlighted_ = id;
    update();
}

void LineChart::markStep(int step) {
    markedStep_ = step;
    update();
}

QImage LineChart::toImage(const QString& title, const QStringList& steps) const {
    const QSize size(1000, 620);
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(theme().surface);
    QPainter painter(&image);
    painter.setFont(boldFont(20));
    drawFitted(painter, {10, 10, size.width() - 20.0, 28}, title, theme().text);
    painter.setFont(font());
    LineChart whole({}, {});
    whole.data_ = data_;
    whole.data_.steps = steps.mid(0, data_.steps.size());
    whole.data_.steps.resize(data_.steps.size());
    whole.data_.hasSlantedSteps = true;
    whole.highlighted_ = highlighted_;
    whole.paint(painter, QRectF({}, size).adjusted(0, 34, 0, 0), {});
    return image;
}

LineChart::Spot LineChart::spotAt(QPoint position) const {
    const Plot plot(data_, rect(), QFontMetricsF(font()));
    if (data_.steps.isEmpty() || !plot.area.adjusted(-12, -12, 12, 12).contains(position))
        return {};
    const auto last = static_cast<int>(data_.steps.size()) - 1;
    Spot spot{std::clamp(qRound((position.x() - plot.area.left()) / plot.area.width() * last), 0, last)};
    double nearest = height();
    for (int index = 0; index < std::ssize(data_.series); ++index) {
        if (const double distance = std::abs(plot.y(data_.series[index].values[spot.step]) - position.y());
            distance < nearest) {
            nearest = distance;
            spot.series = index;
        }
    }
    return spot;
}

QString LineChart::textAt(QPoint position) const {
    const Spot spot = spotAt(position);
    if (spot.series < 0)
        return {};
    const Series& series = data_.series[spot.series];
    return data_.stepNames.value(spot.step) + '\n' +
           Ui::tr("%1: %2").arg(series.name, valueText(data_, series.values[spot.step]));
}

void LineChart::paint(QPainter& painter, const QRectF& box, Spot hover) const {
    painter.setRenderHint(QPainter::Antialiasing);
    if (data_.series.empty() || data_.steps.isEmpty()) {
        painter.setPen(theme().quietText);
        return painter.drawText(box.adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                                data_.placeholder);
    }
    const Plot plot(data_, box, QFontMetricsF(painter.font()));
    drawFitted(painter, {box.left() + 10, box.top() + 6, box.width() - 20, plot.lineHeight}, data_.title,
               theme().text);
    plot.paintAxes(painter);
    painter.setPen(QPen(theme().accent, 1, Qt::DashLine));
    for (const int step : {markedStep_, hover.step})
        if (step >= 0 && step < data_.steps.size())
            painter.drawLine(QPointF(plot.x(step), plot.area.top()),
                             QPointF(plot.x(step), plot.area.bottom()));

    const auto named = std::ranges::find(data_.series, highlighted_, &Series::id);
    const Series* focus = hover.series >= 0             ? &data_.series[hover.series]
                          : named == data_.series.end() ? nullptr
                                                        : &*named;
    std::vector<Label> ends;
    for (auto series = data_.series.rbegin(); series != data_.series.rend(); ++series) {
        QPolygonF line;
        for (int step = 0; step < data_.steps.size(); ++step)
            if (!std::isnan(series->values[step]))
                line << QPointF(plot.x(step), plot.y(series->values[step]));
        if (line.isEmpty())
            continue;
        painter.setOpacity(focus && focus != &*series ? 0.22 : 1);
        painter.setPen(QPen(visible(series->colour), focus == &*series ? 3 : 2,
                            series->isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        fillRounded(painter, QRectF(line.last() - QPointF(3, 3), QSizeF(6, 6)), 3, visible(series->colour));
        ends.push_back({&*series, line.last()});
    }
    plot.paintFlags(painter);
    std::ranges::reverse(ends);
    std::ranges::stable_partition(ends, [focus](const Label& end) { return end.series == focus; });
    for (const auto& [series, end, y] : plot.placeLabels(ends)) {
        painter.setOpacity(focus && focus != series ? 0.45 : 1);
        painter.setPen(visible(series->colour));
        if (std::abs(y - end.y()) > 2)
            painter.drawLine(end, QPointF(end.x() + 11, y));
        drawFitted(painter,
                   {end.x() + 13, y - plot.lineHeight / 2, box.right() - end.x() - 15, plot.lineHeight},
                   series->name, visible(series->colour));
    }
}

void LineChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    fillRounded(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, theme().surface,
                QPen(theme().line));
    paint(painter, rect(), hover_);
}

void LineChart::mousePressEvent(QMouseEvent* event) {
    if (const int step = spotAt(event->pos()).step; step >= 0 && onStepClicked_)
        onStepClicked_(step);
}

void LineChart::mouseMoveEvent(QMouseEvent* event) {
    hover_ = spotAt(event->pos());
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(textAt(event->pos())), this);
    update();
}

void LineChart::leaveEvent(QEvent*) {
    hover_ = {};
    update();
}

} // namespace playbench
