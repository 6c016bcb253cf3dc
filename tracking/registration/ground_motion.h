#pragma once

#include <opencv2/core.hpp>
#include <vector>

#include "data/model/vec2.h"
#include "tracking/registration/frame_pair.h"
#include "tracking/registration/paint.h"

namespace filmroom::tracking {

// One spot on the ground or in the stands, in the previous frame and in this one.
struct GroundMatch {
  Vec2 before;
  Vec2 now;
};

// Follows the background back from one frame to the one before. `paint` belongs to the later.
// Empty if the two share too little, as in a blurred pan.
std::vector<GroundMatch> FindGroundMotion(const FramePair& frames, const Paint& paint);

}  // namespace filmroom::tracking
