#include "ui/championship/stage/standings_view.h"

#include "core/championship/search/outlook.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

#include <QKeyEvent>
#include <QPainter>

#include <numeric>

namespace playbench::championship {
namespace {

constexpr double standingsMargin = 8;

double asDouble(Fraction points) {
    return boost::rational_cast<double>(points);
}

} // namespace

StandingsView::StandingsView(const SeasonDocument& document, SeasonClock& clock)
    : playback_(clock.playback()),
      bars_(
          document, this, [&clock] { return std::bind_front(barsOf, clock.shown()); },
          [this](const Bars& bars) {
              nameWidth_ = 0;
              for (const Bar& bar : bars)
                  nameWidth_ = std::max<double>(nameWidth_, fontMetrics().horizontalAdvance(bar.name) + 8);
              update();
          }) {
    named(this, "standings", Ui::tr("Standings"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    showJobOver(this, bars_.job(), "standingsJob", Ui::tr("Working it out…"));
    connect(&clock, &SeasonClock::classChosen, this, [this] { bars_.refresh(); });
    connect(&playback_, &Playback::timeChanged, this, qOverload<>(&QWidget::update));
}

StandingsView::Bars StandingsView::barsOf(const Scenario& season, const Cancelled& cancelled) {
    Bars bars;
    for (const Driver& driver : driversAsOf(season))
        bars.push_back(
            {driver.id, shortened(driver.name), driverColour(season, driver), {0}, {0}, {std::nullopt}});
    std::vector<int> order(bars.size());
    std::iota(order.begin(), order.end(), 0);
    for (const std::vector<ProgressPoint>& round : progressOf(season, wholeSeason, cancelled)) {
        std::ranges::stable_sort(order, {},
                                 [&round](int driver) { return round[driver].position.value_or(INT_MAX); });
        for (int row = 0; row < std::ssize(order); ++row) {
            Bar& bar = bars[order[row]];
            bar.points.push_back(round[order[row]].points);
            bar.positions.push_back(round[order[row]].position);
            bar.rows.push_back(row);
        }
    }
    // They line up at the start as they finished the first round.
    for (int driver = 0; driver < std::ssize(bars); ++driver)
        bars[driver].rows.front() = bars[driver].rows.size() > 1 ? bars[driver].rows[1] : driver;
    if (roundsRun(season) > 0 && !isOver(season, wholeSeason) && !season.isCalendarOpen &&
        !isCancelled(cancelled))
        for (const Contender& contender : titleRace(season))
            bars[contender.driver].reach = contender.canWin ? asDouble(contender.maxPoints) : 0;
    return bars;
}

void StandingsView::highlight(const QString& driverId) {
    highlighted_ = driverId;
    update();
}

/// The bars may be of the last season for a moment, and shorter than the playback.
size_t StandingsView::round() const {
    return std::min(static_cast<size_t>(playback_.time()), bars_.value().front().points.size() - 1);
}

double StandingsView::rowHeight() const {
    const double text = fontMetrics().height();
    const double room = height() - (2 * standingsMargin) - text;
    return std::clamp(room / static_cast<double>(bars_.value().size()), text + 2, text * 3.4);
}

int StandingsView::rowsInView() const {
    return static_cast<int>((height() - (2 * standingsMargin) - fontMetrics().height() + 0.5) / rowHeight());
}

void StandingsView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    fillRounded(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, theme().surface,
                QPen(hasFocus() ? theme().accent : theme().line));
    const Bars& bars = bars_.value();
    if (bars.empty())
        return;
    double mostPoints = 1;
    for (const Bar& bar : bars)
        mostPoints = std::max({mostPoints, asDouble(std::ranges::max(bar.points)), bar.reach});

    const size_t next = std::min(round() + 1, bars.front().rows.size() - 1);
    const double share = playback_.time() - std::floor(playback_.time());
    for (const Bar& bar : bars) {
        const double row = std::lerp(bar.rows[round()], bar.rows[next], share);
        if (row <= rowsInView() - 1)
            paintBar(painter, bar,
                     {standingsMargin, standingsMargin + (row * rowHeight()), width() - (2 * standingsMargin),
                      rowHeight()},
                     mostPoints);
    }

    QStringList key;
    if (const int more = static_cast<int>(bars.size()) - rowsInView(); more > 0)
        key << Message::tr("And %n more.", nullptr, more).translated();
    if (round() == next && std::ranges::any_of(bars, &Bar::reach))
        key << Ui::tr("Outline: the most still possible.");
    painter.setFont(font());
    drawFitted(painter,
               QRectF(standingsMargin, height() - fontMetrics().height() - 5, width() - (2 * standingsMargin),
                      fontMetrics().height()),
               key.join(' '), theme().quietText);
}

void StandingsView::paintBar(QPainter& painter, const Bar& bar, const QRectF& line, double mostPoints) const {
    const double text = fontMetrics().height();
    if (bar.id == highlighted_)
        fillRounded(painter, line, 4, withAlpha(theme().accent, 0.18));
    painter.setFont(font());
    const std::optional<int> position = bar.positions[round()];
    drawFitted(painter, {line.left(), line.top(), text * 1.3, line.height()},
               position ? QString::number(*position) : "–", theme().quietText, Qt::AlignRight);
    const QRectF name(line.left() + (text * 1.7), line.top(), std::min(nameWidth_, line.width() * 0.42),
                      line.height());
    drawFitted(painter, name, bar.name, theme().text);

    const double room = line.right() - name.right() - (text * 2.6);
    const auto stretch = [&](double from, double to) {
        const auto xOf = [&](double points) {
            return name.right() + (room * std::max(0.0, points) / mostPoints);
        };
        return QRectF(xOf(from), line.top() + (line.height() * 0.16), xOf(to) - xOf(from),
                      line.height() * 0.68);
    };
    const size_t next = std::min(round() + 1, bar.points.size() - 1);
    const double points = std::lerp(asDouble(bar.points[round()]), asDouble(bar.points[next]),
                                    playback_.time() - std::floor(playback_.time()));
    if (bar.reach > 0 && round() == next)
        fillRounded(painter, stretch(0, bar.reach), 3, Qt::NoBrush,
                    QPen(withAlpha(bar.colour, 0.7), 1, Qt::DashLine));
    fillRounded(painter, stretch(0, points), 3, bar.colour);
    painter.setPen(QPen(withAlpha(theme().surface, 0.6), 1));
    for (size_t past = 1; past <= round(); ++past)
        if (const QRectF part = stretch(0, asDouble(bar.points[past]));
            part.width() > 0 && asDouble(bar.points[past]) < points)
            painter.drawLine(part.topRight(), part.bottomRight());
    painter.setFont(boldFont(fontInfo().pixelSize()));
    drawFitted(painter, {stretch(0, points).right() + 5, line.top(), text * 3, line.height()},
               displayText(bar.points[round()]), theme().text);
}

void StandingsView::highlightRow(int row) {
    for (const Bar& bar : bars_.value())
        if (bar.rows[round()] == row)
            highlight(bar.id);
}

void StandingsView::mousePressEvent(QMouseEvent* event) {
    if (!bars_.value().empty())
        highlightRow(static_cast<int>((event->position().y() - standingsMargin) / rowHeight()));
}

void StandingsView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return QWidget::keyPressEvent(event);
    const auto lit = std::ranges::find(bars_.value(), highlighted_, &Bar::id);
    const int step = event->key() == Qt::Key_Up ? -1 : 1;
    highlightRow(lit == bars_.value().end() ? 0 : lit->rows[round()] + step);
}

} // namespace playbench::championship
