#pragma once

// Line detection by an oriented Hough transform, with each peak refined by total least squares.

#include <vector>

#include "data/base/vec2.h"
#include "tracking/detection/paint.h"

namespace filmroom::tracking {

// A long straight stroke in a frame.
struct ImageLine {
  Vec2 center;
  Vec2 direction;        // a unit vector
  double support = 0;    // the summed strength of its points: about its length in pixels
  double spread_px = 0;  // the deviation of its points from the center, along it
};

// Returns the strongest lines. Each ridge point votes only near its own direction.
std::vector<ImageLine> FindLines(const Paint& paint);

}  // namespace filmroom::tracking
