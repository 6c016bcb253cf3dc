#pragma once

#include <optional>
#include <span>
#include <vector>

#include "data/model/vec2.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// What is known of a player at one instant.
struct Fix {
  double time_s = 0;
  Measured position;
  std::optional<Measured> velocity;  // since the fix before
};

Fix FixOf(const Sighting& sighting, double time_s);

// The most likely positions at the times of the fixes, for a runner whose acceleration is bounded.
// Fixes that lie far from the path count for little.
std::vector<Vec2> SmoothPath(std::span<const Fix> fixes);

}  // namespace filmroom::tracking
