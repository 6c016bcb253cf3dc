#pragma once

#include "data/base/vec2.h"

namespace filmroom {

inline constexpr double kGravityYdPerS2 = 10.73;

// A ball that film shows in the air, from `from_s` to `to_s`. Its path is a parabola.
struct BallFlight {
  double from_s = 0;
  double to_s = 0;
  // These are at `from_s`.
  Vec2 position;  // on the field
  Vec2 velocity;
  double height_yd = 0;
  double climb_yd_per_s = 0;

  Vec2 At(double time_s) const { return position + (time_s - from_s) * velocity; }
  double HeightAt(double time_s) const {
    return height_yd +
           (time_s - from_s) * (climb_yd_per_s - kGravityYdPerS2 * (time_s - from_s) / 2);
  }

  friend bool operator==(const BallFlight&, const BallFlight&) = default;
};

}  // namespace filmroom
