#include "tracking/registration/ground_motion.h"

#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

namespace filmroom::tracking {
namespace {

constexpr int kCorners = 120;
constexpr int kFewestMatches = 10;
constexpr size_t kMatchesKept = 24;  // plenty for the four numbers of a camera's aim

cv::Mat HalfSizeGrey(const cv::Mat3b& picture) {
  cv::Mat grey;
  cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  cv::pyrDown(grey, grey);
  return grey;
}

}  // namespace

std::vector<GroundMatch> FindGroundMotion(const cv::Mat3b& before, const cv::Mat3b& now,
                                          const Paint& paint) {
  const cv::Mat grey_now = HalfSizeGrey(now);
  cv::Mat turf;
  cv::erode(paint.ground == static_cast<int>(Ground::kTurf), turf, cv::Mat1b::ones(5, 5));
  cv::resize(turf, turf, grey_now.size(), 0, 0, cv::INTER_NEAREST);
  std::vector<cv::Point2f> corners;
  cv::goodFeaturesToTrack(grey_now, corners, kCorners, 0.002, 14, turf, 5);
  if (corners.size() < kFewestMatches) return {};

  // The wide window spans several ticks, so that a pan does not slip by one of them.
  std::vector<cv::Point2f> tracked;
  std::vector<uint8_t> found;
  cv::calcOpticalFlowPyrLK(grey_now, HalfSizeGrey(before), corners, tracked, found, cv::noArray(),
                           {21, 21}, 3);
  std::vector<uint8_t> agree;
  if (cv::findHomography(corners, tracked, cv::RANSAC, 0.7, agree, 400).empty()) return {};

  std::vector<GroundMatch> matches;
  for (size_t i = 0; i < corners.size(); ++i) {
    if (found[i] == 0 || agree[i] == 0) continue;
    matches.push_back({2 * Vec2{tracked[i].x, tracked[i].y}, 2 * Vec2{corners[i].x, corners[i].y}});
  }
  if (matches.size() < kFewestMatches) return {};
  matches.resize(std::min(matches.size(), kMatchesKept));
  return matches;
}

}  // namespace filmroom::tracking
