#pragma once

#include "ui/championship/stage/season_clock.h"
#include "ui/common/document/derived.h"

namespace playbench::championship {

/// The drivers' standings as bars, with a piece for each round. In a replay they grow, and change places.
class StandingsView : public QWidget {
public:
    StandingsView(const SeasonDocument& document, SeasonClock& clock);

    /// Empty for none.
    void highlight(const QString& driverId);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Bar {
        QString id;
        QString name;
        QColor colour;
        /// These have an item for the start, and then one for each round that has been run.
        std::vector<Fraction> points;
        std::vector<int> rows;
        std::vector<std::optional<int>> positions;
        double reach = 0; ///< The most that a driver who can still win the title can score. 0 for the others.
    };
    using Bars = std::vector<Bar>;

    static Bars barsOf(const Scenario& season, const Cancelled& cancelled);
    [[nodiscard]] size_t round() const;
    [[nodiscard]] double rowHeight() const;
    [[nodiscard]] int rowsInView() const;
    void paintBar(QPainter& painter, const Bar& bar, const QRectF& line, double mostPoints) const;
    void highlightRow(int row);

    const Playback& playback_;
    QString highlighted_;
    double nameWidth_ = 0;
    Derived<Bars> bars_;
};

} // namespace playbench::championship
