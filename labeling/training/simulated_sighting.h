#pragma once

// What a camera and a detector would make of a snap. It works from boxes that cover each other in
// the picture, and shares no formula with the sighting model that it is used to calibrate.

#include <random>
#include <span>
#include <vector>

#include "data/model/lineup.h"
#include "data/model/recording.h"

namespace filmroom::labeling {

struct Sighting {
  Viewpoint viewpoint;
  std::vector<WeightedPoint> points;  // the best supported first
  std::vector<Vec2> bystanders;       // where the officials and those on the sidelines truly are
};

// Films the `truth` from a random place behind the near sideline, at that height, and adds
// officials, benches, second boxes and errors.
Sighting SimulateSighting(const LineupReading& truth, const Field& field, double camera_height_yd,
                          double player_height_yd, std::mt19937& rng);

// A still picture of the lineup's first reading, for the labeler.
Recording StillOf(const Lineup& lineup, const Field& field);

}  // namespace filmroom::labeling
