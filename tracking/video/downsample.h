#pragma once

#include <opencv2/imgproc.hpp>

namespace filmroom::tracking {

// The mean of each whole block of 4x4 pixels. OpenCV has vector code for halving, and for no other
// step, so two halvings are several times as fast as one quartering.
inline cv::Mat QuarterSize(const cv::Mat& picture) {
  const cv::Size size = picture.size() / 4;
  cv::Mat half;
  cv::resize(picture(cv::Rect({}, size * 4)), half, size * 2, 0, 0, cv::INTER_AREA);
  cv::Mat quarter;
  cv::resize(half, quarter, size, 0, 0, cv::INTER_AREA);
  return quarter;
}

}  // namespace filmroom::tracking
