#pragma once

// Batch smoothing of a path under a prior on acceleration, by iteratively reweighted least squares
// (IRLS) with Student's t errors.

#include <optional>
#include <span>
#include <vector>

#include "data/base/gaussian2d.h"
#include "data/base/vec2.h"

namespace filmroom::tracking {

// What is known of a player at one instant.
struct Observation {
  double time_s = 0;
  Gaussian2d position;
  std::optional<Gaussian2d> velocity;  // since the previous observation
};

// Returns the most likely position at the time of each observation. Observations far from the path
// get little weight.
std::vector<Vec2> SmoothPath(std::span<const Observation> observations);

}  // namespace filmroom::tracking
