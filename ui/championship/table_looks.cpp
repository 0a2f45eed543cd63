#include "ui/championship/table_looks.h"

#include "core/championship/subject.h"
#include "core/championship/tables.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

namespace playbench::championship {
namespace {

QColor resultColour(const QString& tag) {
    static const QHash<QString, QColor> colours{{"win", 0xffd84d},
                                                {"podium", 0xf7c59f},
                                                {"points", 0xbfe8bd},
                                                {"finish", 0xdfe2f2},
                                                {"retired", 0xe7c6ef}};
    return colours.value(tag);
}

QVariant decorateResult(const QStringList& tags, const Cell& cell, int role) {
    if (role == Qt::BackgroundRole)
        return resultColour(tags.first());
    if (role == Qt::ForegroundRole)
        return inkColour;
    if (role == Qt::DisplayRole) {
        const QString text = displayText(cell) + (tags.contains("fastest_lap") ? "ᶠ" : "");
        return tags.contains("dropped") ? '(' + text + ')' : text;
    }
    if (role != Qt::FontRole)
        return {};
    QFont font;
    font.setItalic(tags.contains("sprint"));
    if (!cell.isNumber() || tags.contains("sprint"))
        font.setPointSizeF(font.pointSizeF() * 0.8);
    return font;
}

QVariant decorateMove(qint64 places, int role) {
    if (role == Qt::DisplayRole)
        return places == 0 ? QString("–") : (places > 0 ? "▲ " : "▼ ") + QString::number(std::abs(places));
    return role == Qt::ForegroundRole ? (places > 0   ? theme().good
                                         : places < 0 ? theme().bad
                                                      : theme().quietText)
                                      : QVariant();
}

TableModel::Decorator decoratorFor(const Scenario& season, const QString& colouredColumn) {
    const bool isTeam = colouredColumn == "team";
    QHash<QString, QColor> colours;
    if (isTeam)
        for (const Team& team : season.teams)
            colours.insert(team.id, teamColour(season, team.id));
    else
        for (const Driver& driver : driversAsOf(season))
            colours.insert(driver.id, driverColour(season, driver));
    return
        [=](const Table& table, qint64 row, const QString& column, const Cell& cell, int role) -> QVariant {
            if (column == colouredColumn && role == Qt::DecorationRole) {
                const auto subject = table.subjectAt<detail::Subject>(row);
                return teamSwatch(colours.value(isTeam ? subject.team : subject.driver));
            }
            if (column == "move" && cell.as<qint64>())
                return decorateMove(*cell.as<qint64>(), role);
            if (column == "points" && role == Qt::FontRole) {
                QFont font;
                font.setBold(true);
                return font;
            }
            const QStringList tags = table.tags ? table.tags(row, column) : QStringList();
            return tags.isEmpty() ? QVariant() : decorateResult(tags, cell, role);
        };
}

QWidget* makeGridKey() {
    QWidget* chips = makeRow({});
    const std::pair<QString, QString> entries[] = {{"win", Ui::tr("Win")},
                                                   {"podium", Ui::tr("Podium")},
                                                   {"points", Ui::tr("Points")},
                                                   {"finish", Ui::tr("Finish")},
                                                   {"retired", Ui::tr("Out")}};
    for (const auto& [tag, text] : entries) {
        QLabel* chip = makeLabel(text);
        chip->setStyleSheet(QString("background: %1; color: %2; border-radius: 4px; padding: 1px 5px;")
                                .arg(resultColour(tag).name(), inkColour.name()));
        chips->layout()->addWidget(chip);
    }
    QLabel* marks = makeWrappedLabel(Ui::tr("ᶠ fastest lap, (3) dropped, sprints in italics"), "quiet");
    static_cast<QBoxLayout*>(chips->layout())->addWidget(marks, 1);
    return chips;
}

TableLook driversLook(const Scenario& season) {
    QStringList hidden{"given_name", "surname", "podiums"};
    // The places gained take the number's room, so that the points stay in view.
    hidden << (scoresAlike(season.system, season.ownSystem) ? "move" : "number");
    if (season.system.bestResults.isEmpty() && season.system.dropWorst == 0)
        hidden << "dropped";
    return {.decorator = decoratorFor(season, "driver"),
            .hiddenColumns = hidden,
            .firstColumns = {"position", "move", "number", "driver", "points", "dropped", "wins"}};
}

} // namespace

void dressTables(ResultsPanel& results, const SeasonDocument& document) {
    const auto colourBy = [&](const QString& table, const QString& column) {
        results.setChangingLook(
            table, [&document, column] { return TableLook{decoratorFor(document.scenario(), column)}; });
    };
    results.setChangingLook("drivers", [&document] { return driversLook(document.scenario()); });
    colourBy("teams", "team");
    colourBy("systems", "champion");
    for (const char* table : {"grid", "title", "progress", "results"})
        colourBy(table, "driver");
    results.setLook("champions", {.hiddenColumns = {"given_name", "surname"}});
    results.setCompanions("grid", {.above = makeGridKey()});
}

} // namespace playbench::championship
