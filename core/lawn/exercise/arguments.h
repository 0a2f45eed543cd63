#pragma once

#include "core/files/import_options.h"
#include "core/lawn/exercise/sheets.h"

namespace playbench::lawn {

using namespace playbench::classroom;

inline constexpr Language haskell = Language::Haskell;
inline constexpr Language prolog = Language::Prolog;

/// The lane that a call is about, and where on the stage it can be seen.
struct Scene {
    Scenario garden;
    int lane = 0;
    bool isOwn = false; ///< `garden` is the call's, not the user's.
    QList<int> tiles;   ///< Of each of the call's plants.

    [[nodiscard]] const Lane& row() const { return garden.lanes[lane]; }
    [[nodiscard]] Plant plant(qsizetype index) const { return *row().tiles[tiles[index]]; }
    [[nodiscard]] PlantStats stats(qsizetype index) const { return statsOf(garden.catalogue, plant(index)); }
    /// Lights the call's plants and zombies at these indexes.
    [[nodiscard]] Spotlight light(const QList<qsizetype>& plants, const QList<qsizetype>& zombies = {}) const;
    [[nodiscard]] Spotlight lightAll() const;
    [[nodiscard]] Spotlight afterRound(qint64 round) const;
};

/// A garden of one lane, with the scenario's catalogue and the sheets' rules.
Scene ownScene(const Scenario& scenario, Terrain terrain, const Line& line, const QStringList& horde = {});
/// The plant where it stands in the scenario, or else by itself.
Scene plantScene(const Scenario& scenario, const Plant& plant);

/// Reads a call's arguments. A tuple that is like no plant or zombie joins its copy of the catalogue.
class Arguments {
public:
    Arguments(Scenario scenario, Language language) : scenario_(std::move(scenario)), language_(language) {}

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    Plant plant(const Value& value);
    QString zombie(const Value& value);
    [[nodiscard]] Terrain terrain(const Value& value) const;
    Line line(const Value& value);
    QStringList horde(const Value& value);
    /// The scenario's lane if the line names it, and the horde is its own.
    Scene scene(const Value& line, const std::optional<Value>& horde = {});

private:
    [[nodiscard]] std::optional<int> laneNamed(const Value& value) const;

    Scenario scenario_;
    Language language_;
};

QStringList argumentNames(const std::any& scenario);
/// Each lane's name, and its horde's.
Value lineName(const Scenario& scenario, int lane);
Value hordeName(const Scenario& scenario, int lane);

/// In the combat sheet's notation, then in the terrain sheet's.
Value tupleOf(const PlantStats& stats);
Value tupleOf(const ZombieStats& stats);
Value termOf(const Plant& plant);
Value termOf(Terrain terrain);
Value termOf(Medium medium);
Value termOf(const Line& line);

/// A Function's `suggest` with a call for each lane.
template <class Make>
auto forEachLane(Make make) {
    return onScenario<Scenario>([make](const Scenario& scenario) {
        std::vector<Values> calls;
        for (int lane = 0; lane < std::ssize(scenario.lanes); ++lane)
            calls.push_back(make(scenario, lane));
        return calls;
    });
}

} // namespace playbench::lawn
