#include "tracking/detection/ground_motion.h"

#include <algorithm>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

// Corners are taken tile by tile, or a score bug or a crowd would supply them all.
const cv::Size kTiles(5, 4);
constexpr int kCornersPerTile = 7;
constexpr int kMinMatches = 10;
constexpr int kMatchesKept = 24;  // plenty for the four numbers of a camera's aim
// Graphics stand still to within this while the camera turns.
constexpr double kStillPx = 0.5;
// If this share of the moving corners agree, they are used however many corners stand still.
constexpr double kMinMovingShare = 0.3;
// A camera's rotation is only approximately a similarity, and blur grows with its speed, so the
// tolerance does too.
constexpr double kTolerancePx = 0.8;
constexpr double kToleranceShare = 0.08;

// Stands and buildings serve as well as turf, since the camera only turns. Players do not.
std::vector<cv::Point2f> BackgroundCorners(const cv::Mat& gray, const Paint& paint) {
  cv::Mat background;
  cv::erode(paint.ground != static_cast<int>(Ground::kHidden), background, cv::Mat1b::ones(5, 5));
  cv::resize(background, background, gray.size(), 0, 0, cv::INTER_NEAREST);
  const cv::Size size(gray.cols / kTiles.width, gray.rows / kTiles.height);
  std::vector<cv::Point2f> corners;
  for (int i = 0; i < kTiles.area() && !size.empty(); ++i) {
    const cv::Rect tile({i % kTiles.width * size.width, i / kTiles.width * size.height}, size);
    std::vector<cv::Point2f> found;
    cv::goodFeaturesToTrack(gray(tile), found, kCornersPerTile, 0.02, 14, background(tile), 5);
    for (const cv::Point2f corner : found) corners.push_back(corner + cv::Point2f(tile.tl()));
  }
  return corners;
}

// Returns the largest set of matches that one motion of the camera explains.
std::vector<GroundMatch> RansacInliers(const std::vector<GroundMatch>& matches) {
  if (Count(matches) < kMinMatches) return {};
  std::vector<cv::Point2d> before;
  std::vector<cv::Point2d> now;
  std::vector<double> lengths;
  for (const GroundMatch& match : matches) {
    lengths.push_back(Distance(match.before, match.now));
    before.emplace_back(match.before.x, match.before.y);
    now.emplace_back(match.now.x, match.now.y);
  }
  std::vector<uint8_t> agrees;
  const double tolerance_px = kTolerancePx + kToleranceShare * Median(lengths);
  if (cv::estimateAffinePartial2D(now, before, agrees, cv::RANSAC, tolerance_px).empty()) return {};
  std::vector<GroundMatch> agreeing;
  for (size_t i = 0; i < matches.size(); ++i) {
    if (agrees[i] != 0) agreeing.push_back(matches[i]);
  }
  return Count(agreeing) < kMinMatches ? std::vector<GroundMatch>() : agreeing;
}

}  // namespace

std::vector<GroundMatch> FindGroundMotion(const FramePair& frames, const Paint& paint) {
  const std::vector<cv::Point2f> corners = BackgroundCorners(frames.GrayNow(1), paint);
  // The wide window spans several ticks, so that a pan does not slip by one of them.
  const auto tracked = frames.TrackBackward(corners, corners, {.finest_level = 1});
  std::vector<GroundMatch> all;
  std::vector<GroundMatch> moving;
  for (size_t i = 0; i < corners.size(); ++i) {
    const std::optional<cv::Point2f>& before = tracked[i];
    if (!before) continue;
    all.push_back({2 * Vec2{before->x, before->y}, 2 * Vec2{corners[i].x, corners[i].y}});
    if (Distance(all.back().before, all.back().now) > kStillPx) moving.push_back(all.back());
  }
  std::vector<GroundMatch> agreeing = RansacInliers(moving);
  if (Count(agreeing) < std::max(kMinMovingShare * Count(moving), 1.0))
    agreeing = RansacInliers(all);

  return EvenSample(agreeing, kMatchesKept);
}

cv::Mat BeforeFromNow(std::span<const GroundMatch> ground) {
  std::vector<cv::Point2f> now;
  std::vector<cv::Point2f> before;
  for (const GroundMatch& match : ground) {
    now.emplace_back(match.now.x, match.now.y);
    before.emplace_back(match.before.x, match.before.y);
  }
  return ground.empty() ? cv::Mat() : cv::estimateAffinePartial2D(now, before);
}

}  // namespace filmroom::tracking
