#include "ui/lawn/stage/lane_menu.h"

#include "core/lawn/model/presets.h"
#include "core/lawn/rules/rules.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

#include <QMenu>

namespace playbench::lawn {
namespace {

/// An entry whose text is also its undo step's name.
QAction* addEdit(QMenu& menu, Document<Scenario>& document, const QString& text,
                 const std::function<void(Scenario&)>& change) {
    return menu.addAction(plainCaption(text), &document,
                          [&document, text, change] { document.edit(text, change); });
}

void addPresets(QMenu& menu, Document<Scenario>& document, int lane) {
    QMenu* lines = menu.addMenu(Ui::tr("Plants from the exercise"));
    for (const LinePreset& preset : linePresets())
        addEdit(*lines, document, Ui::tr("Plant %1").arg(preset.name), [=](Scenario& next) {
            next.lanes[lane].terrain = preset.terrain;
            plantLine(next, lane, preset.line);
        })->setToolTip(namesOf(preset.line).join(", "));
    QMenu* hordes = menu.addMenu(Ui::tr("Hordes from the exercise"));
    for (const HordePreset& preset : hordePresets())
        addEdit(*hordes, document, Ui::tr("Send %1").arg(preset.name), [=](Scenario& next) {
            next.lanes[lane].horde = preset.horde;
        })->setToolTip(preset.horde.join(", "));
    lines->setToolTipsVisible(true);
    hordes->setToolTipsVisible(true);
}

} // namespace

void addLane(Document<Scenario>& document, Terrain terrain) {
    document.edit(Ui::tr("Add a lane"),
                  [terrain](Scenario& next) { next.lanes.push_back(makeLane(terrain, next.columns)); });
}

void addLaneActions(QMenu& menu, Document<Scenario>& document, int lane, bool isInExercise) {
    const int lanes = static_cast<int>(document.scenario().lanes.size());
    if (lane < 0) {
        menu.addAction(lineIcon("add"), Ui::tr("Add a lane"), &document,
                       [&document] { addLane(document, Terrain::Land); });
        return;
    }
    const QStringList terrainTexts{Ui::tr("Make it land"), Ui::tr("Make it water"), Ui::tr("Make it roof")};
    for (const Terrain terrain : allTerrains) {
        QAction* action = addEdit(menu, document, terrainTexts[static_cast<int>(terrain)],
                                  [=](Scenario& next) { setTerrain(next, lane, terrain); });
        action->setCheckable(true);
        action->setChecked(document.scenario().lanes[lane].terrain == terrain);
    }
    menu.addSeparator();
    if (isInExercise)
        addPresets(menu, document, lane);
    addEdit(menu, document, Ui::tr("Send this horde down every lane"), [lane](Scenario& next) {
        for (Lane& each : next.lanes)
            each.horde = next.lanes[lane].horde;
    });
    addEdit(menu, document, Ui::tr("Clear the plants"),
            [lane](Scenario& next) { plantLine(next, lane, {}); });
    addEdit(menu, document, Ui::tr("Clear the horde"),
            [lane](Scenario& next) { next.lanes[lane].horde.clear(); });
    menu.addSeparator();
    addEdit(menu, document, Ui::tr("Move the lane up"), [lane](Scenario& next) {
        swapLanes(next, lane, lane - 1);
    })->setEnabled(lane > 0);
    addEdit(menu, document, Ui::tr("Move the lane down"), [lane](Scenario& next) {
        swapLanes(next, lane, lane + 1);
    })->setEnabled(lane + 1 < lanes);
    addEdit(menu, document, Ui::tr("Remove the lane"), [lane](Scenario& next) {
        removeLane(next, lane);
    })->setIcon(lineIcon("trash"));
}

void addPlantActions(QMenu& menu, Document<Scenario>& document, Spot spot) {
    const Carrier current = document.scenario().lanes[spot.lane].tiles[spot.index]->carrier;
    const std::pair<Carrier, QString> options[] = {{Carrier::None, current == Carrier::LilyPad
                                                                       ? Ui::tr("Take away the lily pad")
                                                                       : Ui::tr("Take away the flower pot")},
                                                   {Carrier::LilyPad, Ui::tr("Put it on a lily pad")},
                                                   {Carrier::FlowerPot, Ui::tr("Put it in a flower pot")}};
    for (const auto& option : options)
        if (option.first != current)
            addEdit(menu, document, option.second, [spot, carrier = option.first](Scenario& next) {
                next.lanes[spot.lane].tiles[spot.index]->carrier = carrier;
            });
}

} // namespace playbench::lawn
