#include "ui/championship/stage/season_picture.h"

#include "core/championship/model/sessions.h"
#include "core/championship/rules/standings.h"
#include "core/championship/tables/tables.h"
#include "ui/championship/stage/season_editing.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

#include <QPainter>

namespace playbench::championship {
namespace {

constexpr int leastRow = 14;
constexpr int tallestRow = 46;

void useTypeFor(QPainter& painter, double rowHeight) {
    QFont type = painter.font();
    type.setPixelSize(qRound(std::clamp(rowHeight * 0.6, 10.0, 22.0)));
    painter.setFont(type);
}

void paintRaces(QPainter& painter, QSize size, const Scenario& season) {
    QList<std::pair<QString, Session>> all;
    forEachSession(season, [&](int round, int index, const Session& session) {
        if (session.type == SessionType::Race)
            all.emplaceBack(raceName(season.rounds[round], index).translated(), session);
    });
    const qsizetype races = std::min<qsizetype>(all.size(), size.height() / leastRow - 1);
    const double row = std::min<double>(tallestRow, size.height() / (static_cast<double>(races) + 1));
    const double label = size.width() * 0.2;
    const qsizetype places = std::clamp<qsizetype>(season.system.racePoints.size(), 1, 10);
    const double column = (size.width() - label) / static_cast<double>(places);
    useTypeFor(painter, std::min(row, column / 3.4));
    const auto cell = [&](qsizetype race, qsizetype place) {
        return QRectF(label + static_cast<double>(place) * column, static_cast<double>(race + 1) * row,
                      column, row)
            .adjusted(1, 1, -1, -1);
    };
    for (qsizetype place = 0; place < places; ++place)
        drawFitted(
            painter, cell(-1, place),
            Ui::tr("P%1: %2 pts").arg(place + 1).arg(displayText(season.system.racePoints.value(place))),
            theme().quietText, Qt::AlignHCenter);
    const QList<Driver> drivers = driversAsOf(season);
    const QHash<QString, int> indexes = indexById(drivers);
    for (qsizetype race = 0; race < races; ++race) {
        drawFitted(painter, {0, cell(race, 0).top(), label - 4, row - 2}, all[race].first, theme().text);
        for (const Entry& entry : std::as_const(all)[race].second.results)
            if (entry.position >= 1 && entry.position <= places) {
                const int driver = indexes[entry.driver];
                const QRectF box = cell(race, entry.position - 1);
                fillRounded(painter, box, 3, withAlpha(driverColour(season, drivers[driver]), 0.3));
                drawFitted(painter, box, (drivers[driver].number + ' ' + shortName(season, driver)).trimmed(),
                           theme().text, Qt::AlignHCenter);
            }
    }
}

void paintPoints(QPainter& painter, QSize size, const Scenario& season, const QList<QList<int>>& lit) {
    const Standings table = standings(season, Title::Drivers);
    const auto isLit = [&lit](const Standing& standing) { return lit.contains(QList{standing.index}); };
    const qsizetype rows = std::min<qsizetype>(std::ssize(table), size.height() / leastRow);
    if (rows == 0)
        return;
    const qsizetype first =
        std::clamp<qsizetype>(std::ranges::find_if(table, isLit) - table.begin() - rows + 1, 0,
                              lit.isEmpty() ? 0 : std::ssize(table) - rows);
    const double row = std::min<double>(tallestRow, size.height() / static_cast<double>(rows));
    const double most = std::max(1.0, boost::rational_cast<double>(table.front().points));
    const QList<Driver> drivers = driversAsOf(season);
    useTypeFor(painter, row);
    for (qsizetype index = 0; index < rows; ++index) {
        const Standing& standing = table[first + index];
        const QRectF line(0, static_cast<double>(index) * row, size.width(), row);
        if (isLit(standing))
            fillRounded(painter, line, 4, QColor(255, 225, 77, 110));
        drawFitted(painter, {4, line.top(), line.width() * 0.3 - 8, row}, drivers[standing.index].name,
                   theme().text);
        const QRectF bar(line.width() * 0.3, line.top() + row * 0.15,
                         line.width() * 0.58 * std::max(0.0, boost::rational_cast<double>(standing.points)) /
                             most,
                         row * 0.7);
        fillRounded(painter, bar, 3, driverColour(season, drivers[standing.index]));
        drawFitted(painter, {bar.right() + 6, line.top(), line.width() * 0.12, row},
                   displayText(standing.points), theme().text);
    }
}

} // namespace

void paintPicture(QPainter& painter, QSize size, const Picture& picture) {
    const auto& season = std::any_cast<const Scenario&>(picture.spotlight.scenario);
    if (picture.spotlight.time == 0)
        paintRaces(painter, size, season);
    else
        paintPoints(painter, size, season, picture.spotlight.places);
}

} // namespace playbench::championship
