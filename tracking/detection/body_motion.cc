#include "tracking/detection/body_motion.h"

#include <array>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

// The tracked points are the helmet, shoulders, chest and hips, as shares of the box. Legs and arms
// move too fast to track.
constexpr std::array<Vec2, 5> kBodyPoints = {
    {{0.5, 0.14}, {0.34, 0.3}, {0.66, 0.3}, {0.5, 0.42}, {0.5, 0.58}}};
constexpr int kMinPointsFollowed = 3;
constexpr FramePair::Search kSearch = {.coarsest_level = 2, .window_px = 11, .max_iterations = 10};
constexpr double kMinFollowedScore = 0.15;

cv::Point2f AsPoint(Vec2 pixel) { return cv::Point2d(pixel.x, pixel.y); }

std::optional<BodyMotion> MotionOf(std::span<const Vec2> shifts) {
  if (Count(shifts) < kMinPointsFollowed) return std::nullopt;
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

std::vector<std::optional<BodyMotion>> FindBodyMotions(const FramePair& frames,
                                                       std::span<const Detection> detections,
                                                       std::span<const GroundMatch> ground) {
  std::vector<std::optional<BodyMotion>> motions(detections.size());
  std::vector<cv::Point2f> points;
  for (const auto& [box, score, non_player_score] : detections) {
    if (score < kMinFollowedScore) break;
    for (const Vec2 share : kBodyPoints) {
      points.push_back(AsPoint({box.x + share.x * box.width, box.y + share.y * box.height}));
    }
  }
  const cv::Mat before_from_now = BeforeFromNow(ground);
  if (points.empty() || before_from_now.empty()) return motions;

  std::vector<cv::Point2f> if_still;
  cv::transform(points, if_still, before_from_now);
  const auto tracked = frames.TrackBackward(points, if_still, kSearch);
  for (size_t i = 0; i < points.size() / kBodyPoints.size(); ++i) {
    std::vector<Vec2> shifts;
    for (size_t j = i * kBodyPoints.size(); j < (i + 1) * kBodyPoints.size(); ++j) {
      if (const std::optional<cv::Point2f>& before = tracked[j])
        shifts.push_back({if_still[j].x - before->x, if_still[j].y - before->y});
    }
    motions[i] = MotionOf(shifts);
  }
  return motions;
}

}  // namespace filmroom::tracking
