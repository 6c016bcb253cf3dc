#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <vector>

namespace filmroom::tracking {

// A frame and the one before it, made ready once for all the optical flow between them.
// Level 0 is the whole picture, and each further one is half as wide.
class FramePair {
 public:
  static constexpr int kCoarsestLevel = 4;
  static constexpr int kWidestWindowPx = 21;

  struct Search {
    int finest_level = 0;  // in whose pixels the points are
    int coarsest_level = kCoarsestLevel;
    int window_px = kWidestWindowPx;
    int most_rounds = 30;
  };

  FramePair(const cv::Mat3b& before, const cv::Mat3b& now);

  cv::Mat1b GreyNow(int level) const;

  // Where each of the `points` was in the frame before, sought from its guess. Empty if it is lost.
  std::vector<std::optional<cv::Point2f>> FollowBack(const std::vector<cv::Point2f>& points,
                                                     std::vector<cv::Point2f> guesses,
                                                     const Search& search) const;

 private:
  std::vector<cv::Mat> before_;
  std::vector<cv::Mat> now_;  // each level is followed by its gradient
};

}  // namespace filmroom::tracking
