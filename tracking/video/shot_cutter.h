#pragma once

#include <opencv2/core.hpp>

#include "tracking/video/video_reader.h"

namespace filmroom::tracking {

// Finds the cuts in one source's frames, given in order.
class ShotCutter {
 public:
  bool StartsShot(const Frame& frame);

 private:
  cv::Size size_;
  cv::Mat thumbnail_;
  double usual_change_ = 0;
};

}  // namespace filmroom::tracking
