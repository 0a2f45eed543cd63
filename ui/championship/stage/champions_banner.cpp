#include "ui/championship/stage/champions_banner.h"

#include "core/championship/search/outlook.h"
#include "core/championship/tables/tables.h"
#include "ui/championship/stage/season_editing.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

namespace playbench::championship {

ChampionsBanner::ChampionsBanner() {
    setObjectName("banner");
    setFixedHeight(std::max(78, fontMetrics().height() * 2 + 44));
}

ChampionsBanner::Holders ChampionsBanner::holdersOf(const Scenario& season, int afterRound) {
    if (std::min(afterRound, roundsRun(season)) == 0)
        return {{Ui::tr("Drivers' championship"), Ui::tr("No race has been run"),
                 Ui::tr("Add a round, or import a season."), teamColour(season, {})}};

    const QList<Driver> drivers = driversAsOf(season, afterRound);
    Holders holders;
    for (const Title title : {Title::Drivers, Title::Teams}) {
        const bool isDriver = title == Title::Drivers;
        const Standings table = standings(season, title, afterRound);
        QStringList names;
        for (const Standing& standing : table)
            if (standing.position == 1)
                names << (isDriver ? drivers[standing.index].name : season.teams[standing.index].name);
        if (names.isEmpty())
            continue;
        const Standing& first = table.front();
        const QString team = isDriver ? drivers[first.index].team : season.teams[first.index].id;
        const bool isFinal = isSettled(season, title, afterRound);
        QStringList detail{Message::tr("%1 points").with(first.points).translated(),
                           Message::tr("%n win(s)", nullptr, first.wins).translated()};
        if (isDriver && names.size() == 1)
            detail << nameOfId(season.teams, team) << drivers[first.index].country;
        detail.removeAll(QString());
        holders.push_back({isDriver ? (isFinal ? Ui::tr("Drivers' champion") : Ui::tr("Leading driver"))
                                    : (isFinal ? Ui::tr("Teams' champion") : Ui::tr("Leading team")),
                           names.join(", "), detail.join("  ·  "), teamColour(season, team)});
    }
    return holders;
}

void ChampionsBanner::setHolders(Holders holders) {
    holders_ = std::move(holders);
    QStringList sentences;
    for (const Holder& holder : holders_)
        sentences << Ui::tr("%1: %2").arg(holder.heading, holder.name) + ", " + holder.detail;
    setAccessibleName(sentences.join(". "));
    update();
}

void ChampionsBanner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    constexpr double gap = 8;
    const auto count = static_cast<double>(holders_.size());
    for (int index = 0; index < std::ssize(holders_); ++index) {
        const Holder& holder = holders_[index];
        const double cardWidth = (width() - gap * (count - 1)) / count;
        const QRectF card(index * (cardWidth + gap), 0, cardWidth, height());
        QLinearGradient wash(card.topLeft(), card.topRight());
        wash.setStops({{0, blend(0x1d1a26, holder.colour, 0.16)}, {1, blend(0x1d1a26, holder.colour, 0.6)}});
        fillRounded(painter, card, 10, wash);
        const bool hasTrophy = cardWidth > fontMetrics().height() * 14;
        if (hasTrophy)
            drawSprite(painter, index == 0 ? "championship/trophy" : "championship/team-trophy",
                       QRectF(card.left() + 8, card.center().y() - 30, 60, 60));
        const double carWidth = cardWidth > 470 ? 130 : 0;
        if (carWidth > 0)
            drawSprite(painter, "championship/car",
                       QRectF(card.right() - carWidth - 10, 8, carWidth, carWidth * 0.3),
                       {.livery = holder.colour.lighter(115)});
        const QRectF words = card.adjusted(hasTrophy ? 76 : 10, 7, -8, -8);
        const double line = fontMetrics().height();
        painter.setFont(font());
        drawFitted(painter, {words.left(), words.top(), words.width() - carWidth, line}, holder.heading,
                   QColor(0xffd76b));
        // What does not fit is left out whole.
        QString detail = holder.detail;
        while (fontMetrics().horizontalAdvance(detail) > words.width() && detail.contains("  ·  "))
            detail = detail.section("  ·  ", 0, -2);
        drawFitted(painter, {words.left(), words.bottom() - line, words.width(), line}, detail,
                   QColor(0xe6e3ee));
        const double largest = std::max(21.0, line * 0.95);
        const double needed = QFontMetricsF(boldFont(largest)).horizontalAdvance(shortened(holder.name)) + 6;
        painter.setFont(boldFont(largest * std::clamp((words.width() - carWidth) / needed, 0.65, 1.0)));
        drawFitted(painter, words.adjusted(0, 0, -carWidth, 0), holder.name, Qt::white);
    }
}

} // namespace playbench::championship
