#pragma once

// Shot boundary detection, by differences between blurred thumbnails with an adaptive threshold.

#include <opencv2/core.hpp>

#include "tracking/video/picture.h"

namespace filmroom::tracking {

// Finds the cuts in one source's frames, given in order.
class CutDetector {
 public:
  // Whether a frame may follow the last one that was added without a cut. It need not be the next.
  bool Continues(const Picture& picture) const;
  void Add(const Picture& picture, bool starts_shot);

 private:
  cv::Size size_;
  cv::Mat thumbnail_;
  double usual_change_ = 0;
};

}  // namespace filmroom::tracking
