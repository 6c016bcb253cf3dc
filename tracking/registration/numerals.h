#pragma once

// Finds the absolute yard line. A convolutional classifier reads rectified patches of turf, and
// each possible shift of the camera is scored by the readings' log-odds.

#include <array>
#include <opencv2/core.hpp>
#include <optional>
#include <span>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/inference/onnx_network.h"

namespace filmroom::tracking {

// The numeral network's classes: 0 is no numeral, 1 to 5 are 10 to 50 with the arrow to the
// reader's left, and 6 to 10 are 50 to 10 with the arrow to the right.
inline constexpr int kNumeralClasses = 11;

// What one frame shows where one yard line would have its numeral.
struct NumeralReading {
  int line_x = 0;  // in the camera's coordinates
  bool far_row = false;
  std::array<double, kNumeralClasses> probabilities{};
};

std::vector<NumeralReading> ReadNumerals(const cv::Mat3b& picture, const Camera& camera,
                                         const Field& field, const OnnxNetwork& network);

struct YardLineVote {
  int shift_yd = 0;   // to add to the camera's x to make it absolute
  double margin = 0;  // in log-odds, over the next best shift
};

// A vote over all the readings of a shot. Empty unless one shift is clearly ahead.
std::optional<YardLineVote> VoteOnYardLine(std::span<const NumeralReading> readings,
                                           const Field& field);

}  // namespace filmroom::tracking
