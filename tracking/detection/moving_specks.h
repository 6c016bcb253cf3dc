#pragma once

// Finds what may be a ball in flight by frame differencing: a few pixels that differ from all that
// was near them in the frame before, once the camera's motion is taken out.

#include <span>
#include <vector>

#include "data/base/vec2.h"
#include "tracking/detection/ground_motion.h"
#include "tracking/detection/optical_flow.h"

namespace filmroom::tracking {

// Returns the clearest few that lie outside the `players`, or none if `ground` is empty.
std::vector<Vec2> FindMovingSpecks(const FramePair& frames, std::span<const GroundMatch> ground,
                                   std::span<const cv::Rect2d> players);

}  // namespace filmroom::tracking
