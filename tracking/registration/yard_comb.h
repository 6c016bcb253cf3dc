#pragma once

#include <optional>
#include <span>
#include <vector>

#include "data/model/vec2.h"
#include "tracking/registration/lines.h"
#include "tracking/registration/paint.h"

namespace filmroom::tracking {

// The yard lines of a frame: a pencil through a vanishing point, five yards apart. It gives the x
// of every pixel, up to a multiple of five, before anything else is known of the camera.
struct YardComb {
  struct Tooth {
    Line line;
    double x = 0;  // yards
  };

  Vec2 vanishing_point;
  double roll_rad = 0;
  // With roll removed, x is linear in a pixel's slope from the vanishing point.
  double x_at_zero_slope = 0;
  double yards_per_slope = 0;
  std::vector<Tooth> teeth;

  // A pixel's offset from the vanishing point, with roll removed.
  Vec2 Levelled(Vec2 pixel) const;
  double XAt(Vec2 pixel) const;

  // The same teeth under another roll. Empty if they are not evenly spaced under it.
  std::optional<YardComb> WithRoll(double new_roll_rad) const;
};

// Tripods are level to within this.
inline constexpr double kMostRollRad = 0.06;

// The few most likely combs, best first.
std::vector<YardComb> FindYardCombs(std::span<const Line> lines, const Paint& paint);

}  // namespace filmroom::tracking
