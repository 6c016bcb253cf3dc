#include "tracking/detection/paint.h"

#include <Eigen/Core>
#include <array>
#include <cmath>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "tracking/video/downsample.h"

namespace filmroom::tracking {
namespace {

// Strokes are sought at two widths: far ticks are a pixel wide, and near lines up to eight.
struct Scale {
  double sigma_px;
  int flank_px;
};
constexpr std::array<Scale, 2> kScales = {{{1.1, 3}, {2.2, 6}}};
constexpr int kBorderPx = 8;
constexpr int kCell = Paint::kGroundCellPx;

// A stroke must be brighter than both of its flanks by this many times the turf's noise.
constexpr float kMinContrast = 3.5F;
constexpr float kFullContrast = 10.0F;
// Compression can remove all of the turf's noise, so the noise has this floor, in log brightness.
constexpr double kMinNoise = 0.006;
// Turf's noise stays under this even in low light; bleachers and crowds lie well over it.
constexpr double kMaxTurfNoise = 0.05;

cv::Mat1f LogBrightness(const cv::Mat3b& picture) {
  static const cv::Mat1f kLogs = [] {
    cv::Mat1f logs(1, 256);
    for (int gray = 0; gray < 256; ++gray) logs(gray) = std::log(static_cast<float>(gray) + 20);
    return logs;
  }();
  cv::Mat gray;
  cv::cvtColor(picture, gray, cv::COLOR_BGR2GRAY);
  cv::Mat logs;
  cv::LUT(gray, kLogs, logs);
  return logs;
}

// The typical local variation in each cell. A median ignores the paint itself.
cv::Mat1f LocalNoise(const cv::Mat1f& fine, const cv::Mat1f& coarse) {
  constexpr double kLevelsPerUnit = 1500;
  cv::Mat detail;
  cv::absdiff(fine, coarse, detail);
  QuarterSize(detail).convertTo(detail, CV_8U, kLevelsPerUnit);
  // OpenCV's medians are quick up to 5 wide, so a wide one is taken as a median of medians.
  const cv::Size cells = detail.size();
  cv::medianBlur(detail, detail, 5);
  cv::resize(detail, detail, {}, 0.5, 0.5, cv::INTER_NEAREST);
  cv::medianBlur(detail, detail, 5);
  cv::resize(detail, detail, cells);
  cv::Mat1f noise;
  detail.convertTo(noise, CV_32F, 1.5 / kLevelsPerUnit);
  return noise;
}

cv::Mat1b FindTurf(const cv::Mat3b& picture, const cv::Mat1f& noise) {
  cv::Mat3b colors;
  cv::medianBlur(QuarterSize(picture), colors, 5);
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

// One row of a cell, which is one vector register.
using CellRow = Eigen::Array<float, kCell, 1>;

CellRow CellRowAt(const cv::Mat1f& image, int x, int y) {
  return Eigen::Map<const CellRow>(&image(y, x));
}

// How far each pixel rises above the brighter of its two flanks, in the best of four directions.
// Taking the brighter flank ignores edges, such as a shadow's.
CellRow RidgeHeight(const cv::Mat1f& image, int x, int y, int flank) {
  const int slant = (flank * 3 + 1) / 4;
  const auto flanks = [&](int dx, int dy) -> CellRow {
    return CellRowAt(image, x + dx, y + dy).max(CellRowAt(image, x - dx, y - dy));
  };
  return CellRowAt(image, x, y) - flanks(flank, 0)
                                      .min(flanks(0, flank))
                                      .min(flanks(slant, slant))
                                      .min(flanks(slant, -slant));
}

// Finds the ridge's center line to a fraction of a pixel, if it passes through this pixel (Steger,
// 1998).
std::optional<RidgePoint> RidgeCenter(const cv::Mat1f& image, int x, int y) {
  const float center = image(y, x);
  const float xx = image(y, x + 1) + image(y, x - 1) - 2 * center;
  const float yy = image(y + 1, x) + image(y - 1, x) - 2 * center;
  const float xy =
      (image(y + 1, x + 1) + image(y - 1, x - 1) - image(y + 1, x - 1) - image(y - 1, x + 1)) / 4;
  const float curvature = (xx + yy) / 2 - std::sqrt((xx - yy) * (xx - yy) / 4 + xy * xy);
  const Vec2 normal = Normalized(xx < yy ? Vec2{curvature - yy, xy} : Vec2{xy, curvature - xx});
  if (curvature >= 0 || normal == Vec2{}) return std::nullopt;
  const Vec2 slope = {(image(y, x + 1) - image(y, x - 1)) / 2,
                      (image(y + 1, x) - image(y - 1, x)) / 2};
  const Vec2 offset = (-Dot(slope, normal) / curvature) * normal;
  if (std::max(std::abs(offset.x), std::abs(offset.y)) > 0.55) return std::nullopt;
  return RidgePoint{static_cast<float>(x + offset.x), static_cast<float>(y + offset.y),
                    static_cast<float>(normal.x), static_cast<float>(normal.y)};
}

using Blurs = std::array<cv::Mat1f, kScales.size()>;

// Eigen's expressions are vector code only once they are inlined.
[[gnu::flatten]] void AddRidgePoints(const Blurs& blurred, int x, int y, float noise,
                                     std::vector<RidgePoint>& points) {
  // A ridge is brighter than its surroundings, which rules out most pixels at once.
  const CellRow band_pass = CellRowAt(blurred[0], x, y) - CellRowAt(blurred[1], x, y);
  if (band_pass.maxCoeff() < noise / 2) return;
  const CellRow narrow = RidgeHeight(blurred[0], x, y, kScales[0].flank_px);
  const CellRow wide = RidgeHeight(blurred[1], x, y, kScales[1].flank_px);
  const CellRow contrast = narrow.max(wide) / noise;
  if (contrast.maxCoeff() < kMinContrast) return;
  for (int i = 0; i < kCell; ++i) {
    if (contrast[i] < kMinContrast || band_pass[i] < noise / 2) continue;
    if (std::optional<RidgePoint> point =
            RidgeCenter(blurred[narrow[i] >= wide[i] ? 0 : 1], x + i, y)) {
      point->strength = std::min(1.0F, contrast[i] / kFullContrast);
      points.push_back(*point);
    }
  }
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
  const bool inside = pixel.x >= kBorderPx && pixel.y >= kBorderPx &&
                      pixel.x < size.width - kBorderPx && pixel.y < size.height - kBorderPx;
  if (!inside) return Ground::kHidden;
  return static_cast<Ground>(
      ground(static_cast<int>(pixel.y) / kGroundCellPx, static_cast<int>(pixel.x) / kGroundCellPx));
}

bool StandsOnTurf(const cv::Rect2d& box, const Paint& paint) {
  const Vec2 feet = {box.x + box.width / 2, box.br().y};
  return std::ranges::any_of(std::array{Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, 0.7}}, [&](Vec2 step) {
    return paint.GroundAt(feet + box.height * step) != Ground::kOther;
  });
}

Paint FindPaint(const cv::Mat3b& picture, std::span<const cv::Rect2d> players) {
  const cv::Mat1f logs = LogBrightness(picture);
  Blurs blurred;
  for (size_t i = 0; i < kScales.size(); ++i) {
    const int taps = 2 * kScales[i].flank_px + 1;
    cv::GaussianBlur(logs, blurred[i], {taps, taps}, kScales[i].sigma_px);
  }
  const cv::Mat1f noise = LocalNoise(blurred[0], blurred[1]);

  Paint paint{picture.size(), FindTurf(picture, noise), {}};
  for (const cv::Rect2d& box : players) {
    cv::rectangle(paint.ground, box.tl() / kCell, box.br() / kCell,
                  static_cast<int>(Ground::kHidden), cv::FILLED);
  }
  std::vector<RidgePoint> points;
  for (int y = kBorderPx; y < picture.rows - kBorderPx; ++y) {
    for (int x = kBorderPx; x + kCell <= picture.cols - kBorderPx; x += kCell) {
      if (static_cast<Ground>(paint.ground(y / kCell, x / kCell)) == Ground::kTurf)
        AddRidgePoints(blurred, x, y, std::max<float>(noise(y / kCell, x / kCell), kMinNoise),
                       points);
    }
  }
  paint.ridge_points = RidgePoints(points, picture.size());
  return paint;
}

}  // namespace filmroom::tracking
