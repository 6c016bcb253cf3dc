#include "tracking/video/dissolve_detection.h"

#include <algorithm>
#include <cmath>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>
#include <vector>

namespace filmroom::tracking {
namespace {

constexpr size_t kSteadyFrames = 8;
constexpr double kMaxCorrelationOfEnds = 0.15;

// A homography by RANSAC, from Lucas-Kanade flow on a grid.
std::optional<cv::Matx33d> CameraMotion(const cv::Mat1b& before, const cv::Mat1b& now) {
  constexpr int kSpacingPx = 16;
  constexpr size_t kMinPoints = 10;
  if (before.size() != now.size()) return std::nullopt;
  std::vector<cv::Point2f> grid;
  for (int y = kSpacingPx / 2; y < now.rows; y += kSpacingPx) {
    for (int x = kSpacingPx / 2; x < now.cols; x += kSpacingPx) grid.emplace_back(x, y);
  }
  std::vector<cv::Point2f> moved;
  std::vector<unsigned char> followed;
  cv::calcOpticalFlowPyrLK(before, now, grid, moved, followed, cv::noArray(), {15, 15});
  std::vector<cv::Point2f> from;
  std::vector<cv::Point2f> to;
  for (size_t i = 0; i < grid.size(); ++i) {
    if (followed[i] == 0) continue;
    from.push_back(grid[i]);
    to.push_back(moved[i]);
  }
  if (from.size() < kMinPoints) return std::nullopt;
  const cv::Mat homography = cv::findHomography(from, to, cv::RANSAC, 1, cv::noArray(), 200);
  return homography.empty() ? std::nullopt : std::optional<cv::Matx33d>(homography);
}

// Of the first frame and the last, once the one is warped onto the other. Empty if the camera was
// lost between them, or has turned away.
std::optional<double> CompensatedCorrelation(std::span<const FrameDetail> frames) {
  constexpr double kMinOverlap = 0.5;
  cv::Matx33d motion = cv::Matx33d::eye();
  for (const FrameDetail& frame : frames.subspan(1)) {
    if (!frame.from_before) return std::nullopt;
    motion = *frame.from_before * motion;
  }
  const cv::Size size = frames.back().image.size();
  cv::Mat1f first;
  cv::Mat1f overlap;
  cv::warpPerspective(frames.front().image, first, motion, size);
  cv::warpPerspective(cv::Mat1f(size, 1), overlap, motion, size, cv::INTER_NEAREST);
  if (cv::mean(overlap)[0] < kMinOverlap) return std::nullopt;
  const cv::Mat last = frames.back().image.mul(overlap);
  return first.dot(last) / std::sqrt(first.dot(first) * last.dot(last) + 1);
}

// The middle of a dissolve holds both ends. A new shot then stays steady, as one does before a
// snap, whereas a camera that was only followed badly goes on being so.
bool IsDissolve(std::span<const FrameDetail> frames, size_t length) {
  constexpr double kMinCorrelationOfMiddle = 0.2;  // with each end
  constexpr double kMinSumOfCorrelations = 0.75;
  constexpr double kMinSteadiness = 0.7;
  const auto between = [&](size_t first, size_t last) {
    return CompensatedCorrelation(frames.subspan(first, last - first + 1));
  };
  if (length + kSteadyFrames >= frames.size() ||
      between(0, length).value_or(1) > kMaxCorrelationOfEnds)
    return false;
  const double with_first = between(0, length / 2).value_or(0);
  const double with_last = between(length / 2, length).value_or(0);
  return std::min(with_first, with_last) > kMinCorrelationOfMiddle &&
         with_first + with_last > kMinSumOfCorrelations &&
         between(length, length + kSteadyFrames) > kMinSteadiness;
}

bool IsFade(std::span<const FrameDetail> frames, size_t length) {
  constexpr double kMaxShareOfContrast = 0.15;
  const auto contrast = [&](size_t i) { return cv::norm(frames[i].image); };
  return length < frames.size() &&
         contrast(length / 2) < kMaxShareOfContrast * std::min(contrast(0), contrast(length));
}

}  // namespace

FrameDetail::FrameDetail(const cv::Mat1b& before, const cv::Mat1b& gray)
    : from_before(CameraMotion(before, gray)) {
  cv::Mat1f coarse;
  cv::boxFilter(gray, image, CV_32F, {3, 3});
  cv::boxFilter(gray, coarse, CV_32F, {15, 15});
  image -= coarse;
}

size_t TransitionLength(std::span<const FrameDetail> frames) {
  constexpr size_t kMaxLength = kTransitionLookAhead - kSteadyFrames;
  const bool scene_stays =
      CompensatedCorrelation(frames.first(std::min(frames.size(), kMaxLength + 1))) >
      kMaxCorrelationOfEnds;
  for (size_t length = 4; length <= kMaxLength && !scene_stays; length += 2) {
    if (IsDissolve(frames, length) || IsFade(frames, length)) return length;
  }
  return 0;
}

}  // namespace filmroom::tracking
