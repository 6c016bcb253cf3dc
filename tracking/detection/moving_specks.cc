#include "tracking/detection/moving_specks.h"

#include <algorithm>
#include <functional>
#include <map>
#include <opencv2/imgproc.hpp>

namespace filmroom::tracking {

std::vector<Vec2> FindMovingSpecks(const FramePair& frames, std::span<const GroundMatch> ground,
                                   std::span<const cv::Rect2d> players) {
  constexpr int kAlignmentPx = 9;
  constexpr int kSurroundPx = 31;  // a few times as wide as a ball
  constexpr int kMinContrast = 5;  // in gray levels
  constexpr int kMinOverClutter = 2;
  constexpr double kApartPx = 10;
  constexpr size_t kMaxSpecks = 16;
  const cv::Mat before_from_now = BeforeFromNow(ground);
  if (before_from_now.empty()) return {};
  const cv::Mat1b now = frames.GrayNow(0);
  cv::Mat1b before = now.clone();
  cv::warpAffine(frames.GrayBefore(), before, before_from_now, now.size(),
                 cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_TRANSPARENT);
  // The frames are aligned only to a few pixels, so a pixel has changed only if it is lighter or
  // darker than all that was near it. Paint would otherwise flicker at every edge.
  const cv::Mat1b near(kAlignmentPx, kAlignmentPx, 1);
  cv::Mat1b lightest;
  cv::Mat1b darkest;
  cv::dilate(before, lightest, near);
  cv::erode(before, darkest, near);
  cv::Mat1b lighter;
  cv::Mat1b darker;
  cv::subtract(now, lightest, lighter);
  cv::subtract(darkest, now, darker);
  cv::Mat1b change;
  cv::add(lighter, darker, change);
  cv::Mat1b contrast;
  cv::blur(change, contrast, {3, 3});
  cv::Mat1b clutter;
  cv::blur(change, clutter, {kSurroundPx, kSurroundPx});
  for (const cv::Rect2d& box : players) cv::rectangle(contrast, box, 0, cv::FILLED);

  std::vector<cv::Point> pixels;
  cv::findNonZero(contrast >= kMinContrast, pixels);
  std::multimap<double, Vec2, std::greater<>> by_clarity;
  for (const cv::Point pixel : pixels) {
    const double clarity = contrast(pixel) / (clutter(pixel) + 1.0);
    if (clarity >= kMinOverClutter) by_clarity.emplace(clarity, Vec2{1.0 * pixel.x, 1.0 * pixel.y});
  }
  std::vector<Vec2> specks;
  for (const auto& entry : by_clarity) {
    const auto is_apart = [&](Vec2 other) { return Distance(entry.second, other) > kApartPx; };
    if (specks.size() < kMaxSpecks && std::ranges::all_of(specks, is_apart))
      specks.push_back(entry.second);
  }
  return specks;
}

}  // namespace filmroom::tracking
