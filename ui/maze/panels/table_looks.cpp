#include "ui/maze/panels/table_looks.h"

#include "ui/common/look/ui_text.h"

namespace playbench::maze {

QList<TableEntry> listTables(Mode mode, const Scenario& level) {
    if (mode == Mode::Play)
        return {{"moves", Ui::tr("What you have done so far. Backspace takes a move back.")}};
    if (mode == Mode::Exercise)
        return {{"route", Ui::tr("The shortest way out that breaks no brick.")},
                {"board", Ui::tr("The level as the exam writes it.")},
                {"bomb_route", Ui::tr("The way out that breaks the fewest bricks.")},
                {"board_after", Ui::tr("The level once the placed bombs have gone off.")},
                {"summary", Ui::tr("The level's figures, with the exam's.")}};
    QList<TableEntry> entries{{"plan", Ui::tr("What he does at each tick. Click a row to see it.")},
                              {"summary", Ui::tr("The level and its plan, in figures.")},
                              {"search", Ui::tr("The order in which a search visits the cells.")}};
    if (!level.bombs.isEmpty())
        entries.append({"blasts", Ui::tr("When each placed bomb goes off, and what it breaks.")});
    return entries;
}

TableLook summaryLook(Mode mode) {
    static const QStringList examFigures{"start_row",  "start_column", "exit_row",         "exit_column",
                                         "free_steps", "bombs_needed", "bomb_route_steps", "survivable"};
    return listLook(mode == Mode::Exercise ? QStringList() : examFigures);
}

} // namespace playbench::maze
