#pragma once

#include <opencv2/core.hpp>
#include <vector>

#include "data/model/vec2.h"
#include "tracking/network/byte_network.h"

namespace filmroom::tracking {

// A detection with this score is more likely a player than not.
inline constexpr double kConfidentScore = 0.4;

struct Detection {
  cv::Rect2d box;
  double score = 0;  // 0 to 1

  Vec2 centre() const { return {box.x + box.width / 2, box.y + box.height / 2}; }
};

struct DetectorOutput {
  static constexpr int kStridePx = 4;

  // Best first, down to scores that only a tracker can use.
  std::vector<Detection> detections;
  // The chance, out of 255, that a player is centred in each cell.
  cv::Mat1b heatmap;
};

// Runs the player network, which expects players 20 to 70 pixels tall.
DetectorOutput DetectPlayers(const cv::Mat3b& picture, const ByteNetwork& network);

// The mean of what the network finds in the picture and in its mirror image, best first. For a
// picture that has no neighbours in time to correct it.
std::vector<Detection> DetectPlayersBothWays(const cv::Mat3b& picture, const ByteNetwork& network);

}  // namespace filmroom::tracking
