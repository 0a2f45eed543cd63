#include "core/lawn/model/presets.h"

namespace playbench::lawn {

const std::vector<LinePreset>& linePresets() {
    using enum Carrier;
    static const Plant pea{"peaShooter(1)"};
    static const Plant sunflower{"sunflower"};
    static const Plant puff{"puffShroom"};
    static const std::vector<LinePreset> presets{
        {"linea1", Terrain::Land, {sunflower, sunflower, sunflower, sunflower}},
        {"linea2", Terrain::Land, {sunflower, pea, pea, sunflower}},
        {"linea3", Terrain::Land, {puff, puff, puff, pea}},
        {"linea4", Terrain::Land, {{"nut"}, puff, puff, {"nut"}}},
        {"T4a",
         Terrain::Roof,
         {{"cactus", FlowerPot}, {"wallNut(10)", FlowerPot}, puff, {"seaShroom", FlowerPot}}},
        {"T4b", Terrain::Land, {{"cactus"}, {"peaShooter(3)"}, puff}},
        {"T5", Terrain::Water, {{"tangleKelp"}, {"peaShooter(2)", LilyPad}, {"seaShroom"}}},
        {"T8", Terrain::Land, {{"cactus"}, puff, {"tangleKelp"}}}};
    return presets;
}

const std::vector<HordePreset>& hordePresets() {
    static const std::vector<HordePreset> presets{
        {"septimoRegimiento", {"newspaperZombie", "balloonZombie", "balloonZombie"}},
        {"legion", QStringList(6, "gargantuar")},
        {"T8", {"balloonZombie", "flagZombie", "snorkelZombie"}},
        {"T9", {"dolphinRiderZombie", "balloonZombie", "snorkelZombie"}}};
    return presets;
}

} // namespace playbench::lawn
