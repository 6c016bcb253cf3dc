#pragma once

#include <array>

#include "data/base/vec2.h"

namespace filmroom {

// The part of the field that one frame shows.
struct FieldOfView {
  double time_s = 0;
  std::array<Vec2, 4> corners;  // counterclockwise

  // How far a point lies outside it; negative inside.
  double Outside(Vec2 point) const {
    double farthest = -1e9;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
      const double beyond = Cross(point - from, Normalized(to - from));
      farthest = beyond > farthest ? beyond : farthest;
      from = to;
    }
    return farthest;
  }

  friend bool operator==(const FieldOfView&, const FieldOfView&) = default;
};

}  // namespace filmroom
