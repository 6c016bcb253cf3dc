#pragma once

// Sparse pyramidal Lucas-Kanade optical flow, by OpenCV.

#include <opencv2/core.hpp>
#include <optional>
#include <vector>

#include "tracking/video/picture.h"

namespace filmroom::tracking {

// The image pyramids of two consecutive frames, built once for all the flow between them. Level 0
// is the whole picture, and each further level is half as wide.
class FramePair {
 public:
  static constexpr int kCoarsestLevel = 4;
  static constexpr int kMaxWindowPx = 21;

  struct Search {
    int finest_level = 0;  // points are given in this level's pixels
    int coarsest_level = kCoarsestLevel;
    int window_px = kMaxWindowPx;
    int max_iterations = 30;
  };

  FramePair(const Picture& before, const Picture& now);

  cv::Mat1b GrayNow(int level) const;
  cv::Mat1b GrayBefore() const { return before_.front(); }

  // Finds where each of the `points` was in the frame before, starting from its guess. An entry is
  // empty if the point is lost.
  std::vector<std::optional<cv::Point2f>> TrackBackward(const std::vector<cv::Point2f>& points,
                                                        std::vector<cv::Point2f> guesses,
                                                        const Search& search) const;

 private:
  std::vector<cv::Mat> before_;
  std::vector<cv::Mat> now_;  // each level is followed by its gradient
};

}  // namespace filmroom::tracking
