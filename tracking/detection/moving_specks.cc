#include "tracking/detection/moving_specks.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "data/base/statistics.h"
#include "tracking/detection/pixel_loops.h"

namespace filmroom::tracking {
namespace {

// Moves each tile of the frame before by whole pixels, to where the camera's motion has taken it.
// That is far quicker than a warp, and near enough. What the frame did not show is taken from
// `now`.
cv::Mat1b Aligned(const cv::Mat1b& before, const cv::Mat1b& now,
                  const cv::Matx23d& before_from_now) {
  constexpr int kTilePx = 48;
  const cv::Rect whole({}, now.size());
  cv::Mat1b aligned = now.clone();
  for (int y = 0; y < now.rows; y += kTilePx) {
    for (int x = 0; x < now.cols; x += kTilePx) {
      const cv::Vec3d center(x + kTilePx / 2.0, y + kTilePx / 2.0, 1);
      const cv::Vec2d earlier = before_from_now * center;
      const cv::Point shift(Round(earlier[0] - center[0]), Round(earlier[1] - center[1]));
      const cv::Rect tile = cv::Rect(x, y, kTilePx, kTilePx) & whole & (whole - shift);
      if (!tile.empty()) before(tile + shift).copyTo(aligned(tile));
    }
  }
  return aligned;
}

// The frames are aligned only to a few pixels, so a pixel has changed only by as much as it is
// lighter or darker than all that was near it. Paint would otherwise flicker at every edge.
cv::Mat1b ChangeBeyondNeighbors(const cv::Mat1b& before, const cv::Mat1b& now) {
  constexpr int kAlignmentPx = 9;
  const cv::Mat1b near(kAlignmentPx, kAlignmentPx, 1);
  cv::Mat1b lighter;
  cv::dilate(before, lighter, near);
  cv::subtract(now, lighter, lighter);
  cv::Mat1b darker;
  cv::erode(before, darker, near);
  cv::subtract(darker, now, darker);
  cv::add(lighter, darker, lighter);
  return lighter;
}

// The mean of a square around a pixel, from the image's summed-area table.
double MeanAround(const cv::Mat1i& sums, int x, int y, int reach_px) {
  const int left = std::max(x - reach_px, 0);
  const int top = std::max(y - reach_px, 0);
  const int right = std::min(x + reach_px + 1, sums.cols - 1);
  const int bottom = std::min(y + reach_px + 1, sums.rows - 1);
  const double sum = sums(bottom, right) - sums(top, right) - sums(bottom, left) + sums(top, left);
  return sum / ((right - left) * (bottom - top));
}

struct Speck {
  Vec2 pixel;
  double clarity = 0;  // its change, over that of its surroundings
};

std::vector<Vec2> ClearestApart(std::vector<Speck> candidates) {
  constexpr double kApartPx = 10;
  constexpr size_t kMaxSpecks = 16;
  std::vector<Vec2> specks;
  while (!candidates.empty() && specks.size() < kMaxSpecks) {
    specks.push_back(std::ranges::max(candidates, {}, &Speck::clarity).pixel);
    std::erase_if(candidates, [&](const Speck& other) {
      const Vec2 offset = other.pixel - specks.back();
      return Dot(offset, offset) <= Square(kApartPx);
    });
  }
  return specks;
}

}  // namespace

std::vector<Vec2> FindMovingSpecks(const FramePair& frames, std::span<const GroundMatch> ground,
                                   std::span<const cv::Rect2d> players) {
  constexpr int kSurroundReachPx = 15;  // a few times as wide as a ball
  constexpr int kMinContrast = 5;       // in gray levels
  constexpr int kMinClarity = 2;
  const cv::Mat before_from_now = BeforeFromNow(ground);
  if (before_from_now.empty()) return {};
  const cv::Mat1b now = frames.GrayNow(0);
  const cv::Mat1b change =
      ChangeBeyondNeighbors(Aligned(frames.GrayBefore(), now, before_from_now), now);
  cv::Mat1i sums;
  cv::integral(change, sums);
  cv::Mat1b changed = change >= kMinContrast;
  for (const cv::Rect2d& box : players) cv::rectangle(changed, box, 0, cv::FILLED);

  std::vector<Speck> candidates;
  for (int y = 0; y < changed.rows; ++y) {
    VisitMasked(std::span(changed[y], changed.cols), [&](int x) {
      const double contrast = std::rint(MeanAround(sums, x, y, 1));
      if (contrast < kMinContrast) return;
      const double clarity = contrast / (std::rint(MeanAround(sums, x, y, kSurroundReachPx)) + 1);
      if (clarity >= kMinClarity) candidates.push_back({{1.0 * x, 1.0 * y}, clarity});
    });
  }
  return ClearestApart(std::move(candidates));
}

}  // namespace filmroom::tracking
