#include "tracking/registration/ground_motion.h"

#include <algorithm>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

// Corners are taken tile by tile, or a score bug or a crowd would supply them all.
const cv::Size kTiles(5, 4);
constexpr int kCornersATile = 7;
constexpr int kFewestMatches = 10;
constexpr int kMatchesKept = 24;  // plenty for the four numbers of a camera's aim
// Graphics stand still to within this while the camera turns.
constexpr double kStillPx = 0.5;
// So this share of the others, moving as one, outvotes any number that stand still.
constexpr double kLeastMovingShare = 0.3;
// A turn is only nearly a similarity, and blur grows with it, so the tolerance does too.
constexpr double kTolerancePx = 0.8;
constexpr double kToleranceShare = 0.08;

// Stands and buildings serve as well as turf, since the camera only turns. Players do not.
std::vector<cv::Point2f> BackgroundCorners(const cv::Mat& grey, const Paint& paint) {
  cv::Mat background;
  cv::erode(paint.ground != static_cast<int>(Ground::kHidden), background, cv::Mat1b::ones(5, 5));
  cv::resize(background, background, grey.size(), 0, 0, cv::INTER_NEAREST);
  const cv::Size size(grey.cols / kTiles.width, grey.rows / kTiles.height);
  std::vector<cv::Point2f> corners;
  for (int i = 0; i < kTiles.area() && !size.empty(); ++i) {
    const cv::Rect tile({i % kTiles.width * size.width, i / kTiles.width * size.height}, size);
    std::vector<cv::Point2f> found;
    cv::goodFeaturesToTrack(grey(tile), found, kCornersATile, 0.02, 14, background(tile), 5);
    for (const cv::Point2f corner : found) corners.push_back(corner + cv::Point2f(tile.tl()));
  }
  return corners;
}

// The most matches that one turn of the camera explains.
std::vector<GroundMatch> Consensus(const std::vector<GroundMatch>& matches) {
  if (Count(matches) < kFewestMatches) return {};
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
  return Count(agreeing) < kFewestMatches ? std::vector<GroundMatch>() : agreeing;
}

}  // namespace

std::vector<GroundMatch> FindGroundMotion(const FramePair& frames, const Paint& paint) {
  const std::vector<cv::Point2f> corners = BackgroundCorners(frames.GreyNow(1), paint);
  // The wide window spans several ticks, so that a pan does not slip by one of them.
  const auto tracked = frames.FollowBack(corners, corners, {.finest_level = 1});
  std::vector<GroundMatch> all;
  std::vector<GroundMatch> moving;
  for (size_t i = 0; i < corners.size(); ++i) {
    const std::optional<cv::Point2f>& before = tracked[i];
    if (!before) continue;
    all.push_back({2 * Vec2{before->x, before->y}, 2 * Vec2{corners[i].x, corners[i].y}});
    if (Distance(all.back().before, all.back().now) > kStillPx) moving.push_back(all.back());
  }
  std::vector<GroundMatch> agreeing = Consensus(moving);
  if (Count(agreeing) < std::max(kLeastMovingShare * Count(moving), 1.0)) agreeing = Consensus(all);

  return EvenSample(agreeing, kMatchesKept);
}

}  // namespace filmroom::tracking
