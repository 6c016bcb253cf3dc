#pragma once

// Reads film's formation from the people who are seen at the snap: who is playing, for which team,
// and where the hidden ones must stand.

#include <span>

#include "data/model/field.h"
#include "data/model/lineup.h"

namespace filmroom::labeling {

// `points` come best supported first. The result always has a reading: if nobody is in formation,
// its players are the points under their colors.
Lineup ReadLineup(std::span<const WeightedPoint> points, const Field& field,
                  const Viewpoint& viewpoint);

// The same for an instant that is not a snap, at which no formation is looked for.
Lineup LineupByColors(std::span<const WeightedPoint> points, const Field& field);

// Whether nearly all the points' colors agree with the sides of the line on which they stand. Only
// this can show that a still picture is of a snap, and not of the middle of a play.
bool ColorsAgreeWithSides(std::span<const WeightedPoint> points, const LineupReading& reading);

}  // namespace filmroom::labeling
