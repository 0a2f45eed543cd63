#pragma once

#include <QMap>
#include <QWidget>
#include <functional>

namespace playbench {

struct Series {
    QString name;
    QColor colour;
    bool isDashed = false;
    std::vector<double> values; ///< One for each of the chart's steps; NaN for none.
    QString id;                 ///< What `highlight` knows it by, since names may repeat.
};

struct ChartData {
    QString title;
    QStringList steps;     ///< Short labels along the bottom.
    QStringList stepNames; ///< For the tooltip.
    std::vector<Series>
        series;             ///< The first are drawn on top, and labelled first when there is no room for all.
    bool isRanking = false; ///< 1 is at the top.
    bool isChance = false;  ///< From 0 to 1, shown in percent.
    bool hasSlantedSteps = false;
    QString placeholder;
    QMap<int, QString> flags; ///< Steps to ring on the first line, with a word for each.
};

/// Lines labelled at their ends, with values under the pointer.
class LineChart : public QWidget {
public:
    LineChart(const QString& name, const QString& label);

    void setData(ChartData data);
    [[nodiscard]] const ChartData& data() const { return data_; }
    /// Fades all other lines. Empty for none.
    void highlight(const QString& id);
    /// Draws a line at a step. -1 for none.
    void markStep(int step);
    void onStepClicked(std::function<void(int step)> callback) { onStepClicked_ = std::move(callback); }
    /// With the steps' full names along the bottom, for a picture that must stand alone.
    [[nodiscard]] QImage toImage(const QString& title, const QStringList& steps) const;
    /// What the tooltip says at a point, or nothing off the plot.
    [[nodiscard]] QString textAt(QPoint position) const;

    [[nodiscard]] QSize sizeHint() const override { return {400, 420}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Plot;
    struct Spot {
        int step = -1;
        int series = -1;
    };

    [[nodiscard]] Spot spotAt(QPoint position) const;
    void paint(QPainter& painter, const QRectF& box, Spot hover) const;

    ChartData data_;
    QString highlighted_;
    int markedStep_ = -1;
    Spot hover_;
    std::function<void(int)> onStepClicked_;
};

} // namespace playbench
