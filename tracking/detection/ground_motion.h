#pragma once

// Measures the camera's motion: Shi-Tomasi corners, Lucas-Kanade optical flow, and RANSAC on a
// similarity transform.

#include <opencv2/core.hpp>
#include <span>
#include <vector>

#include "data/base/vec2.h"
#include "tracking/detection/optical_flow.h"

namespace filmroom::tracking {

// One point on the ground or in the stands, in the previous frame and in this one.
struct GroundMatch {
  Vec2 before;
  Vec2 now;
};

// Tracks the background from the later frame, which `players` belong to, to the earlier. Empty if
// the two share too little, as in a blurred pan.
std::vector<GroundMatch> FindGroundMotion(const FramePair& frames,
                                          std::span<const cv::Rect2d> players);

// The similarity transform that the matches agree on. Empty if there are none.
cv::Mat BeforeFromNow(std::span<const GroundMatch> ground);

}  // namespace filmroom::tracking
