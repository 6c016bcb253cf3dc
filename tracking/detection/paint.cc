#include "tracking/detection/paint.h"

#include <array>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace filmroom::tracking {
namespace {

// Turf's noise stays under this even in low light; bleachers and crowds lie well over it.
constexpr double kMaxTurfNoise = 0.05;

cv::Mat1b FindTurf(const Picture& picture, const cv::Mat1f& noise) {
  cv::Mat3b colors;
  cv::medianBlur(picture.quarter, colors, 5);
  cv::Mat1b turf(noise.size());
  for (int y = 0; y < turf.rows; ++y) {
    for (int x = 0; x < turf.cols; ++x) {
      const cv::Vec3b bgr = colors(y, x);
      const bool green = bgr[1] > 0.92 * bgr[2] && bgr[1] > 0.97 * bgr[0] && bgr[1] > 20;
      turf(y, x) = static_cast<uint8_t>(green && noise(y, x) < kMaxTurfNoise ? Ground::kTurf
                                                                             : Ground::kOther);
    }
  }
  cv::morphologyEx(turf, turf, cv::MORPH_OPEN, cv::Mat1b::ones(5, 5));
  cv::morphologyEx(turf, turf, cv::MORPH_CLOSE, cv::Mat1b::ones(7, 7));
  return turf;
}

}  // namespace

RidgePoints::RidgePoints(std::span<const RidgePoint> points, cv::Size size)
    : tiles_(size / kTilePx + cv::Size(1, 1)), points_(points.size()), starts_(tiles_.area() + 1) {
  const auto start_of = [&](const RidgePoint& point) -> int& {
    const cv::Point tile = TileAt(point.position());
    return starts_[tile.y * tiles_.width + tile.x];
  };
  for (const RidgePoint& point : points) ++start_of(point);
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (const RidgePoint& point : points) points_[--start_of(point)] = point;
}

Ground Paint::GroundAt(Vec2 pixel) const {
  constexpr int kBorderPx = RidgeDetector::kBorderPx;
  const bool inside = pixel.x >= kBorderPx && pixel.y >= kBorderPx &&
                      pixel.x < size.width - kBorderPx && pixel.y < size.height - kBorderPx;
  if (!inside || !was_sought()) return Ground::kHidden;
  return static_cast<Ground>(
      ground(static_cast<int>(pixel.y) / kGroundCellPx, static_cast<int>(pixel.x) / kGroundCellPx));
}

bool StandsOnTurf(const cv::Rect2d& box, const Paint& paint) {
  const Vec2 feet = {box.x + box.width / 2, box.br().y};
  return std::ranges::any_of(std::array{Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, 0.7}}, [&](Vec2 step) {
    return paint.GroundAt(feet + box.height * step) != Ground::kOther;
  });
}

Paint FindPaint(const Picture& picture, std::span<const cv::Rect2d> players) {
  const RidgeDetector ridges(picture.gray);
  Paint paint{picture.size(), FindTurf(picture, ridges.noise()), {}};
  for (const cv::Rect2d& box : players) {
    cv::rectangle(paint.ground, box.tl() / Paint::kGroundCellPx, box.br() / Paint::kGroundCellPx,
                  static_cast<int>(Ground::kHidden), cv::FILLED);
  }
  paint.ridge_points =
      RidgePoints(ridges.FindIn(paint.ground == static_cast<int>(Ground::kTurf)), picture.size());
  return paint;
}

}  // namespace filmroom::tracking
