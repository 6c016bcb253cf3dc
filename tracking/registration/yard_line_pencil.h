#pragma once

// Finds the yard lines as a pencil of evenly spaced lines through a vanishing point, by trying
// pairs of Hough lines and keeping the hypothesis with the most support.

#include <optional>
#include <span>
#include <vector>

#include "data/base/vec2.h"
#include "tracking/detection/hough_lines.h"
#include "tracking/detection/paint.h"

namespace filmroom::tracking {

// The yard lines of a frame: a pencil through a vanishing point, five yards apart. It gives the x
// of every pixel, up to a multiple of five, before anything else is known of the camera.
struct YardLinePencil {
  struct YardLine {
    ImageLine line;
    double x = 0;  // yards
  };

  Vec2 vanishing_point;
  double roll_rad = 0;
  // With roll removed, x is linear in a pixel's slope from the vanishing point.
  double x_at_zero_slope = 0;
  double yards_per_slope = 0;
  std::vector<YardLine> yard_lines;

  // A pixel's offset from the vanishing point, with roll removed.
  Vec2 Leveled(Vec2 pixel) const;
  double XAt(Vec2 pixel) const;

  // Refits the same yard lines under another roll. Empty if they are then not evenly spaced.
  std::optional<YardLinePencil> WithRoll(double new_roll_rad) const;
};

// Tripods are level to within this.
inline constexpr double kMaxRollRad = 0.06;

// Returns the few most likely pencils, best first.
std::vector<YardLinePencil> FindYardLinePencils(std::span<const ImageLine> lines,
                                                const Paint& paint);

}  // namespace filmroom::tracking
