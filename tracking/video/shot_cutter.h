#pragma once

#include <opencv2/core.hpp>

#include "tracking/video/video_reader.h"

namespace filmroom::tracking {

// A longer shot is cut here, which bounds the evidence held in memory.
inline constexpr double kLongestShotS = 45;

// Finds the cuts in one source's frames, given in order.
class ShotCutter {
 public:
  bool StartsShot(const Frame& frame);

 private:
  cv::Size size_;
  cv::Mat thumbnail_;
  double usual_change_ = 0;
  double shot_start_s_ = 0;
};

}  // namespace filmroom::tracking
