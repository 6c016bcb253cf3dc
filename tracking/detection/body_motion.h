#pragma once

// Measures each player's motion by sparse Lucas-Kanade optical flow at five points of his body.

#include <opencv2/core.hpp>
#include <optional>
#include <span>
#include <vector>

#include "data/base/vec2.h"
#include "tracking/detection/ground_motion.h"
#include "tracking/detection/player_detector.h"

namespace filmroom::tracking {

// How a player's pixels have moved since the frame before, the camera's motion taken out.
struct BodyMotion {
  Vec2 shift_px;  // of the body as a whole
  double motion_energy_px =
      0;  // of its parts, in any direction; it rises before a lineman has left his place
};

// Measures each detection of the later frame. Optical flow is steadier than a box's center. An
// entry is empty where the flow is lost, and all are empty if `ground` is.
std::vector<std::optional<BodyMotion>> FindBodyMotions(const FramePair& frames,
                                                       std::span<const Detection> detections,
                                                       std::span<const GroundMatch> ground);

}  // namespace filmroom::tracking
