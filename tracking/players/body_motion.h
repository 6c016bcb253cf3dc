#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <span>
#include <vector>

#include "data/model/vec2.h"
#include "tracking/players/detector.h"
#include "tracking/registration/ground_motion.h"

namespace filmroom::tracking {

// How a player's pixels have moved since the frame before, the camera's motion taken out.
struct BodyMotion {
  Vec2 shift_px;       // of the body as a whole
  double stir_px = 0;  // of its parts, whichever way: a lineman stirs before he has gone anywhere
};

// Measures each detection of the later frame by optical flow, which is steadier than a box's
// centre. An entry is empty where the flow is lost, and all are if the `ground` was not followed.
std::vector<std::optional<BodyMotion>> FindBodyMotions(const FramePair& frames,
                                                       std::span<const Detection> detections,
                                                       std::span<const GroundMatch> ground);

}  // namespace filmroom::tracking
