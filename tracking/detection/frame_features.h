#pragma once

// Runs every per-frame step that needs pixels, so that the picture itself can be dropped.

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "tracking/detection/body_motion.h"
#include "tracking/detection/ground_motion.h"
#include "tracking/detection/paint.h"
#include "tracking/detection/player_detector.h"
#include "tracking/detection/uniform.h"
#include "tracking/inference/onnx_network.h"
#include "tracking/video/shot_frame.h"

namespace filmroom::tracking {

struct Networks {
  // `locate` gives the path of a resource, such as "models/players.int8".
  explicit Networks(const std::function<std::filesystem::path(const std::string&)>& locate)
      : players(locate("models/players.int8")), numerals(locate("models/numerals.onnx")) {}

  Int8Network players;
  OnnxNetwork numerals;
};

// What one frame shows of the ground.
struct GroundFeatures {
  Paint paint;
  std::vector<GroundMatch> motion;  // from the frame before
};

// All that is kept of a frame: about a tenth of its size.
struct FrameFeatures {
  double time_s = 0;
  double held_s = 0;  // these two are as in ShotFrame
  bool repeats = false;
  GroundFeatures ground;
  DetectorOutput players;
  std::vector<Uniform> uniforms;                   // one for each detection
  std::vector<std::optional<BodyMotion>> motions;  // likewise
  std::vector<Vec2> specks;                        // that may be the ball
  cv::Vec3d turf_color;                            // Lab; only where the paint was sought
  std::vector<unsigned char> jpeg;  // only in some key frames, for numerals and for display
};

// `before` is the frame before in the shot, or empty. `index` counts the shot's frames.
FrameFeatures ExtractFeatures(const ShotFrame& frame, const Picture& before, int index,
                              const Networks& networks);

}  // namespace filmroom::tracking
