#include "tracking/detection/hough_lines.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr int kAngles = 360;
constexpr int kAngleSpread = 10;  // five degrees: how far a point's own direction may be off
constexpr double kBinPx = 2;
constexpr int kMaxLines = 40;
constexpr double kMinSupport = 25;
constexpr double kOnLinePx = 2;
constexpr double kMinAlignment = 0.97;  // the cosine between a point's direction and its line's

class HoughAccumulator {
 public:
  explicit HoughAccumulator(cv::Size size)
      : center_{size.width / 2.0, size.height / 2.0},
        reach_px_(Norm(center_) + kBinPx),
        votes_(kAngles, Round(2 * reach_px_ / kBinPx) + 2, 0.0F) {
    for (int i = 0; i < kAngles; ++i) {
      const double angle = i * std::numbers::pi / kAngles;
      normals_.push_back({std::cos(angle), std::sin(angle)});
    }
  }

  void Add(const RidgePoint& point, float sign) {
    const int own = Round(std::atan2(point.normal_y, point.normal_x) * kAngles / std::numbers::pi);
    for (int i = own - kAngleSpread; i <= own + kAngleSpread; ++i) {
      const int angle = (i + 2 * kAngles) % kAngles;
      const double offset = Dot(point.position() - center_, normals_[angle]);
      votes_(angle, static_cast<int>((offset + reach_px_) / kBinPx)) += sign * point.strength;
    }
  }

  ImageLine TakePeak() {
    // Eigen has vector code for a row's maximum, and OpenCV has none for its place.
    float peak = votes_(0, 0);
    cv::Point at;
    for (int angle = 0; angle < kAngles; ++angle) {
      const float most = Eigen::Map<const Eigen::ArrayXf>(votes_[angle], votes_.cols).maxCoeff();
      if (most > peak) std::tie(peak, at.y) = std::tuple(most, angle);
    }
    at.x =
        static_cast<int>(std::find(votes_[at.y], votes_[at.y] + votes_.cols, peak) - votes_[at.y]);
    votes_(at) = 0;
    const Vec2 normal = normals_[at.y];
    return {center_ + ((at.x + 0.5) * kBinPx - reach_px_) * normal, Perpendicular(normal), peak};
  }

 private:
  Vec2 center_;
  double reach_px_;
  cv::Mat1f votes_;
  std::vector<Vec2> normals_;
};

bool LiesOn(const RidgePoint& point, const ImageLine& line) {
  return std::abs(Cross(point.position() - line.center, line.direction)) < kOnLinePx &&
         std::abs(Cross(point.normal(), line.direction)) > kMinAlignment;
}

// The principal axis of the points that lie on a rough line.
ImageLine Refit(const ImageLine& rough, const std::vector<RidgePoint>& points) {
  double weight = 0;
  Vec2 sum;
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (const RidgePoint& point : points) {
    if (!LiesOn(point, rough)) continue;
    const Vec2 at = point.position();
    weight += point.strength;
    sum += point.strength * at;
    xx += point.strength * at.x * at.x;
    xy += point.strength * at.x * at.y;
    yy += point.strength * at.y * at.y;
  }
  if (weight == 0) return {rough.center, rough.direction};
  const Vec2 mean = sum / weight;
  xx = xx / weight - mean.x * mean.x;
  xy = xy / weight - mean.x * mean.y;
  yy = yy / weight - mean.y * mean.y;
  const double angle = std::atan2(2 * xy, xx - yy) / 2;
  return {mean, {std::cos(angle), std::sin(angle)}, weight, std::sqrt(std::max(xx + yy, 0.0))};
}

}  // namespace

std::vector<ImageLine> FindLines(const Paint& paint) {
  std::vector<RidgePoint> unclaimed = paint.ridge_points.all();
  HoughAccumulator votes(paint.size);
  for (const RidgePoint& point : unclaimed) votes.Add(point, 1);

  std::vector<ImageLine> lines;
  for (int attempt = 0; attempt < kMaxLines; ++attempt) {
    ImageLine line = votes.TakePeak();
    if (line.support < kMinSupport * 0.6) break;  // a line's votes straddle two bins
    for (int i = 0; i < 3; ++i) line = Refit(line, unclaimed);
    std::erase_if(unclaimed, [&](const RidgePoint& point) {
      const bool claimed = LiesOn(point, line);
      if (claimed) votes.Add(point, -1);
      return claimed;
    });
    if (line.support >= kMinSupport) lines.push_back(line);
  }
  return lines;
}

}  // namespace filmroom::tracking
