#pragma once

#include <opencv2/core.hpp>

namespace filmroom::tracking {

// A picture with the reduced forms of it that several steps need, so that each is made once.
struct Picture {
  Picture() = default;
  Picture(const cv::Mat3b& colors);  // NOLINT(google-explicit-constructor): it is the same picture

  cv::Size size() const { return bgr.size(); }
  bool empty() const { return bgr.empty(); }

  cv::Mat3b bgr;
  cv::Mat1b gray;
  cv::Mat3b quarter;  // the mean of each whole block of 4x4 pixels
};

// The mean of each whole block of 2x2 pixels.
cv::Mat HalfSize(const cv::Mat& image);

}  // namespace filmroom::tracking
