#include "tracking/video/dissolve_detection.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>
#include <utility>
#include <vector>

namespace filmroom::tracking {
namespace {

using Frames = std::span<const FrameDetail* const>;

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
std::optional<double> CompensatedCorrelation(Frames frames) {
  constexpr double kMinOverlap = 0.5;
  cv::Matx33d motion = cv::Matx33d::eye();
  for (const FrameDetail* frame : frames.subspan(1)) {
    const std::optional<cv::Matx33d>& step = frame->FromBefore();
    if (!step) return std::nullopt;
    motion = *step * motion;
  }
  // NaN marks the pixels that the first frame did not show.
  cv::Mat1f first;
  cv::warpPerspective(frames.front()->image(), first, motion, frames.back()->image().size(),
                      cv::INTER_LINEAR, cv::BORDER_CONSTANT, std::nan(""));
  cv::Mat1b overlap;
  cv::compare(first, first, overlap, cv::CMP_EQ);
  if (cv::countNonZero(overlap) < kMinOverlap * static_cast<double>(overlap.total()))
    return std::nullopt;
  cv::patchNaNs(first);
  cv::Mat1f last(first.size(), 0.0F);
  frames.back()->image().copyTo(last, overlap);
  return first.dot(last) / std::sqrt(first.dot(first) * last.dot(last) + 1);
}

// The middle of a dissolve holds both ends. A new shot then stays steady, as one does before a
// snap, whereas a camera that was only followed badly goes on being so.
bool IsDissolve(Frames frames, size_t length) {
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

bool IsFade(Frames frames, size_t length) {
  constexpr double kMaxShareOfEnergy = 0.15 * 0.15;
  return frames[length / 2]->energy() <
         kMaxShareOfEnergy * std::min(frames[0]->energy(), frames[length]->energy());
}

// An even blend of two unrelated pictures has half of their mean energy, and an uneven one more.
bool ContrastDips(Frames frames, size_t length) {
  constexpr double kMaxShareOfEnergy = 0.85;
  return frames[length / 2]->energy() <
         kMaxShareOfEnergy * std::midpoint(frames[0]->energy(), frames[length]->energy());
}

}  // namespace

FrameDetail::FrameDetail(cv::Mat1b before, cv::Mat1b gray)
    : before_(std::move(before)), gray_(std::move(gray)) {
  cv::Mat1f coarse;
  cv::boxFilter(gray_, image_, CV_32F, {3, 3});
  cv::boxFilter(gray_, coarse, CV_32F, {15, 15});
  image_ -= coarse;
  energy_ = image_.dot(image_);
}

const std::optional<cv::Matx33d>& FrameDetail::FromBefore() const {
  if (!before_.empty()) from_before_ = CameraMotion(before_, gray_);
  before_.release();
  return from_before_;
}

size_t TransitionLength(Frames frames) {
  constexpr size_t kMaxLength = kTransitionLookAhead - kSteadyFrames;
  const Frames longest = frames.first(std::min(frames.size(), kMaxLength + 1));
  std::vector<size_t> lengths;
  for (size_t length = 4; length < longest.size(); length += 2) {
    if (ContrastDips(frames, length)) lengths.push_back(length);
  }
  if (lengths.empty() || CompensatedCorrelation(longest) > kMaxCorrelationOfEnds) return 0;
  for (const size_t length : lengths) {
    if (IsDissolve(frames, length) || IsFade(frames, length)) return length;
  }
  return 0;
}

}  // namespace filmroom::tracking
