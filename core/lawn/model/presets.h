#pragma once

#include "core/lawn/model/scenario.h"

/// The lines and hordes that the sheets name or use as examples.
namespace playbench::lawn {

struct LinePreset {
    QString name;
    Terrain terrain = Terrain::Land;
    Line line;
};

struct HordePreset {
    QString name;
    QStringList horde;
};

const std::vector<LinePreset>& linePresets();
const std::vector<HordePreset>& hordePresets();

} // namespace playbench::lawn
