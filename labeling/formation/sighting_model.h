#pragma once

// What a camera does to a formation: whom it misses, and what it adds.

#include <span>

#include "data/model/lineup.h"

namespace filmroom::labeling {

// The chance that a player at `place` would give no point, because he is out of the picture or
// behind the people who are seen.
double MissChance(Vec2 place, std::span<const WeightedPoint> points, const Viewpoint& viewpoint);

// The number of false points to the square yard where `points[index]` is. Most are second boxes on
// a better supported player.
double FalsePointDensity(int index, std::span<const WeightedPoint> points,
                         const Viewpoint& viewpoint);

// The number of bystanders to the square yard, apart from the officials in the play.
double SidelineDensity(Vec2 place, const Field& field);

// From 1 in the field to 0 at a sideline, where no player lines up.
double RoomToLineUp(Vec2 place, const Field& field);

}  // namespace filmroom::labeling
