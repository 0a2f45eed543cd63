#include "ui/championship/panels/table_looks.h"

#include "core/championship/model/subject.h"
#include "core/championship/tables/tables.h"
#include "ui/championship/panels/head_to_head_panel.h"
#include "ui/championship/stage/poster.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

namespace playbench::championship {
namespace {

QVariant decorateResult(const QStringList& tags, const Cell& cell, int role) {
    if (role == Qt::BackgroundRole)
        return resultColour(tags.first());
    if (role == Qt::ForegroundRole)
        return inkColour;
    if (role == Qt::DisplayRole) {
        const QString text = displayText(cell) + (tags.contains("pole") ? "ᵖ" : "") +
                             (tags.contains("fastest_lap") ? "ᶠ" : "");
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
                const auto subject = table.subjectAt<Subject>(row);
                return teamSwatch(colours.value(isTeam ? subject.team : subject.driver));
            }
            if (column == colouredColumn && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
                if (const QString remarks = displayText(table.cell(row, "remarks")); !remarks.isEmpty())
                    return role == Qt::DisplayRole ? displayText(cell) + " *" : plainToolTip(remarks);
            if (column == "position" && cell.isNone() && role == Qt::DisplayRole)
                return "–";
            if ((column == "move" || column == "change") && cell.as<qint64>())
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
    for (const auto& [tag, text] : resultKinds()) {
        QLabel* chip = makeLabel(text);
        chip->setStyleSheet(QString("background: %1; color: %2; border-radius: 4px; padding: 1px 5px;")
                                .arg(resultColour(tag).name(), inkColour.name()));
        chips->layout()->addWidget(chip);
    }
    static_cast<QBoxLayout*>(chips->layout())->addStretch(1);
    return makeColumn({chips, makeWrappedLabel(Ui::tr("ᵖ pole  ᶠ fastest lap  (3) dropped"), "quiet")});
}

/// Spells out under the table what the stars beside the names mean.
Table withFootnotes(Table table, const QString& nameColumn) {
    constexpr qsizetype mostFootnotes = 3;
    QStringList lines;
    for (qint64 row = 0; row < table.rowCount; ++row)
        if (const Cell remarks = table.cell(row, "remarks"); !remarks.isNone())
            lines << "* " + Message::tr("%1: %2").with(table.cell(row, nameColumn), remarks).translated();
    for (QString& line : lines)
        line = line.size() > 150 ? line.left(149) + "…" : line;
    if (lines.size() > mostFootnotes)
        lines = lines.first(mostFootnotes)
                << Message::tr("And %n more.", nullptr, static_cast<int>(lines.size() - mostFootnotes))
                       .translated();
    if (!lines.isEmpty())
        table.note = Message::verbatim(lines.join('\n'));
    return table;
}

TableLook driversLook(const Scenario& season) {
    QStringList hidden{"given_name", "surname", "podiums", "team", "remarks", "number"};
    // One kind of movement at a time, so that the two are not mistaken for each other.
    hidden << (scoresAlike(season.system, season.ownSystem) ? "move" : "change");
    if (season.system.bestResults.isEmpty() && season.system.dropWorst == 0)
        hidden << "dropped";
    return {.decorator = decoratorFor(season, "driver"),
            .hiddenColumns = hidden,
            .firstColumns = {"position", "move", "change", "driver", "points", "gap", "class", "dropped",
                             "teams", "wins"},
            .reshape = [](const Table& table) { return withFootnotes(table, "driver"); },
            .spareColumns = {"class", "gap", "teams", "dropped", "wins", "country"}};
}

/// Adds each driver's place and points in the real season.
Table besideTheReal(Table table, const Scenario& real) {
    QHash<QString, Standing> byDriver;
    for (const Standing& standing : standings(real, Title::Drivers))
        byDriver.insert(real.drivers[standing.index].id, standing);
    table.row = [byDriver, projected = table](qint64 index) {
        Row row = projected.row(index);
        const Standing standing = byDriver.value(projected.subjectAt<Subject>(index).driver);
        row.push_back(standing.position
                          ? Cell(Message::tr("P%1, %2").with(standing.position, standing.points))
                          : Cell());
        return row;
    };
    table.columns.push_back({"real", ColumnType::Text, Message::tr("Real"),
                             Message::tr("The place and the points in the real season.")});
    return table;
}

TableLook projectedLook(const Scenario& season, const Scenario& real) {
    TableLook look = driversLook(season);
    look.hiddenColumns << "move" << "change";
    look.firstColumns = {"position", "driver", "points", "real"};
    look.reshape = [real](const Table& table) { return besideTheReal(withFootnotes(table, "driver"), real); };
    return look;
}

} // namespace

void dressTables(ResultsPanel& results, const SeasonDocument& document, const SeasonClock& clock) {
    const auto setColouredLook = [&](const QString& table, const QString& column, const TableLook& plain) {
        results.setChangingLook(table, [&clock, column, plain] {
            TableLook look = plain;
            look.decorator = decoratorFor(clock.shown(), column);
            return look;
        });
    };
    results.setChangingLook("drivers", [&document, &clock] {
        if (document.isOnScratch())
            return projectedLook(clock.shown(), clock.shown(document.state().scenario.as<Scenario>()));
        return driversLook(clock.shown());
    });
    results.setCompanions("drivers", {.below = makeHeadToHead(results, clock)});
    results.setChangingLook("teams", [&clock] {
        return TableLook{.decorator = decoratorFor(clock.shown(), "team"),
                         .hiddenColumns = {"remarks"},
                         .firstColumns = {"position", "change", "team", "points", "gap"},
                         .reshape = [](const Table& table) { return withFootnotes(table, "team"); },
                         .spareColumns = {"gap", "wins"}};
    });
    results.setChangingLook("grid", [&clock] {
        return TableLook{.decorator = decoratorFor(clock.shown(), "driver"),
                         .reshape = [season = clock.shown(), round = clock.afterRound()](const Table&) {
                             return readableGrid(season, round);
                         }};
    });
    setColouredLook("systems", "champion",
                    {.spareColumns = {"points", "runner_up margin", "years", "status"}});
    setColouredLook("progress", "driver", {});
    setColouredLook(
        "results", "driver",
        {.spareColumns = {"points", "session", "race", "class", "penalties", "time", "team",
                          "pole fastest_lap", "bonus", "number", "eligible", "scale", "country", "season"}});
    results.setLook("penalties",
                    {.hiddenColumns = {"session"},
                     .firstColumns = {"round", "driver", "decision", "status", "reason", "licence_points",
                                      "licence_total"},
                     .wrappedColumn = "reason",
                     .spareColumns = {"status", "licence_points licence_total", "race", "team"}});
    results.setLook("champions", {.hiddenColumns = {"given_name", "surname"},
                                  .spareColumns = {"team", "country", "status"}});
    results.setCompanions("grid", {.above = makeGridKey()});
}

} // namespace playbench::championship
