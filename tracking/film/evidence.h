#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "tracking/network/network.h"
#include "tracking/players/body_motion.h"
#include "tracking/players/detector.h"
#include "tracking/players/uniform.h"
#include "tracking/registration/shot_camera.h"
#include "tracking/video/video_reader.h"

namespace filmroom::tracking {

struct Networks {
  // `locate` gives the path of a resource, such as "models/players.int8".
  explicit Networks(const std::function<std::filesystem::path(const std::string&)>& locate)
      : players(locate("models/players.int8")), numerals(locate("models/numerals.onnx")) {}

  ByteNetwork players;
  Network numerals;
};

// All that is kept of a frame: about a tenth of its size.
struct Evidence {
  double time_s = 0;
  GroundEvidence ground;
  DetectorOutput players;
  std::vector<Uniform> uniforms;                   // one for each detection
  std::vector<std::optional<BodyMotion>> motions;  // likewise
  cv::Vec3d turf_colour;                           // Lab
  std::vector<unsigned char> jpeg;  // for some frames, to read numerals from and to show
};

// `before` is the frame before in the shot, or empty. `index` counts the shot's frames.
Evidence GatherEvidence(const Frame& frame, const cv::Mat3b& before, int index,
                        const Networks& networks);

}  // namespace filmroom::tracking
