#pragma once

#include <span>
#include <vector>

#include "data/model/vec2.h"

namespace filmroom::tracking {

// A measured position with its deviation, which may be very large.
struct Fix {
  double time_s = 0;
  Vec2 position;
  double deviation_yd = 0;
};

// The most likely positions at the times of the fixes, for a runner whose acceleration is bounded.
std::vector<Vec2> SmoothPath(std::span<const Fix> fixes);

}  // namespace filmroom::tracking
