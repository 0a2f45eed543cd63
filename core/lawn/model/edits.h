#pragma once

#include "core/lawn/model/scenario.h"

/// Changes to a lawn that must keep several of its parts in step. Lanes and tiles count from 0.
namespace playbench::lawn {

/// A tile, or a place in a lane's horde.
struct Spot {
    int lane = 0;
    int index = 0;
    bool isInHorde = false;

    bool operator==(const Spot&) const = default;
};

/// Whether a plant or a zombie is there.
bool isOccupied(const Scenario& scenario, Spot spot);
void removeAt(Scenario& scenario, Spot spot);
/// Swaps two tiles. A plant that changes terrain gets the carrier that the new one calls for.
void swapTiles(Scenario& scenario, Spot first, Spot second);
/// `to` is the place that the zombie ends up in. Does nothing when that horde is full.
void moveZombie(Scenario& scenario, Spot from, Spot to);

/// Plants that suited the old terrain get the new one's carrier.
void setTerrain(Scenario& scenario, int lane, Terrain terrain);
/// Queries follow their lane, and go with it.
void removeLane(Scenario& scenario, int lane);
void swapLanes(Scenario& scenario, int first, int second);

/// The narrowest width that holds every lane's plants.
int fewestColumns(const Scenario& scenario);
/// Narrowing closes gaps, and never goes below fewestColumns, so no plant is lost.
void setColumns(Scenario& scenario, int columns);
/// Replaces the lane's plants, widening the lawn if need be. Past maxColumns, the lawn is invalid.
void plantLine(Scenario& scenario, int lane, const Line& line);

/// Rename a catalogue entry everywhere or, with an empty new name, remove it from everywhere.
void replaceSpecies(Scenario& scenario, const QString& from, const QString& to);
void replaceZombie(Scenario& scenario, const QString& from, const QString& to);

} // namespace playbench::lawn
