#pragma once

#include <opencv2/imgproc.hpp>

namespace filmroom::tracking {

// Converts a BGR picture to CIELAB, in place.
inline void ConvertToLab(cv::Mat3b& picture) {
  // OpenCV builds its tables at the first conversion, with no lock, so one thread must go first.
  [[maybe_unused]] static const bool kTablesAreBuilt = [] {
    cv::Mat3b pixel(1, 1, cv::Vec3b());
    cv::cvtColor(pixel, pixel, cv::COLOR_BGR2Lab);
    return true;
  }();
  cv::cvtColor(picture, picture, cv::COLOR_BGR2Lab);
}

}  // namespace filmroom::tracking
