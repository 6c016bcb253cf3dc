#include "tracking/players/body_motion.h"

#include <array>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

// Helmet, shoulders, chest and hips, as shares of the box. Legs and arms move too fast to follow.
constexpr std::array<Vec2, 5> kBodyPoints = {
    {{0.5, 0.14}, {0.34, 0.3}, {0.66, 0.3}, {0.5, 0.42}, {0.5, 0.58}}};
constexpr int kFewestPointsFollowed = 3;
constexpr int kWindowPx = 11;
constexpr double kFaintestFollowed = 0.15;

cv::Point2f AsPoint(Vec2 pixel) { return cv::Point2d(pixel.x, pixel.y); }

cv::Mat Grey(const cv::Mat3b& picture) {
  cv::Mat grey;
  cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  return grey;
}

cv::Mat BeforeFromNow(std::span<const GroundMatch> ground) {
  std::vector<cv::Point2f> now;
  std::vector<cv::Point2f> before;
  for (const GroundMatch& match : ground) {
    now.push_back(AsPoint(match.now));
    before.push_back(AsPoint(match.before));
  }
  return ground.empty() ? cv::Mat() : cv::estimateAffinePartial2D(now, before);
}

std::optional<BodyMotion> MotionOf(std::span<const Vec2> shifts) {
  if (Count(shifts) < kFewestPointsFollowed) return std::nullopt;
  std::vector<double> across;
  std::vector<double> down;
  std::vector<double> lengths;
  for (const Vec2 shift : shifts) {
    across.push_back(shift.x);
    down.push_back(shift.y);
    lengths.push_back(Norm(shift));
  }
  return BodyMotion{{Median(across), Median(down)}, Median(lengths)};
}

}  // namespace

std::vector<std::optional<BodyMotion>> FindBodyMotions(const cv::Mat3b& before,
                                                       const cv::Mat3b& now,
                                                       std::span<const Detection> detections,
                                                       std::span<const GroundMatch> ground) {
  std::vector<std::optional<BodyMotion>> motions(detections.size());
  std::vector<cv::Point2f> points;
  for (const auto& [box, score] : detections) {
    if (score < kFaintestFollowed) break;
    for (const Vec2 share : kBodyPoints) {
      points.push_back(AsPoint({box.x + share.x * box.width, box.y + share.y * box.height}));
    }
  }
  const cv::Mat before_from_now = BeforeFromNow(ground);
  if (points.empty() || before_from_now.empty()) return motions;

  std::vector<cv::Point2f> if_still;
  cv::transform(points, if_still, before_from_now);
  std::vector<cv::Point2f> tracked = if_still;
  std::vector<uint8_t> found;
  cv::calcOpticalFlowPyrLK(Grey(now), Grey(before), points, tracked, found, cv::noArray(),
                           {kWindowPx, kWindowPx}, 2, {cv::TermCriteria::COUNT, 10, 0},
                           cv::OPTFLOW_USE_INITIAL_FLOW);
  for (size_t i = 0; i < points.size() / kBodyPoints.size(); ++i) {
    std::vector<Vec2> shifts;
    for (size_t j = i * kBodyPoints.size(); j < (i + 1) * kBodyPoints.size(); ++j) {
      const cv::Point2d shift = if_still[j] - tracked[j];
      if (found[j] != 0) shifts.push_back({shift.x, shift.y});
    }
    motions[i] = MotionOf(shifts);
  }
  return motions;
}

}  // namespace filmroom::tracking
