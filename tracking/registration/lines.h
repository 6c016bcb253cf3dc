#pragma once

#include <vector>

#include "data/model/vec2.h"
#include "tracking/registration/paint.h"

namespace filmroom::tracking {

// A long straight stroke in a frame.
struct Line {
  Vec2 centre;
  Vec2 direction;        // a unit vector
  double support = 0;    // the summed strength of its marks: about its length in pixels
  double spread_px = 0;  // the deviation of its marks from the centre, along it
};

// The strongest lines, by a Hough transform in which each mark votes near its own direction.
std::vector<Line> FindLines(const Paint& paint);

}  // namespace filmroom::tracking
