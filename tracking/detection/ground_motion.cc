#include "tracking/detection/ground_motion.h"

#include <algorithm>
#include <functional>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

// Corners are taken tile by tile, or a score bug or a crowd would supply them all.
const cv::Size kTiles(5, 4);
constexpr int kCornersPerTile = 5;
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

// The best corner of each cell competes, which keeps those that are chosen apart.
std::vector<cv::Point> BestCorners(const cv::Mat1f& scores) {
  constexpr int kCellPx = 11;
  constexpr float kMinShareOfBest = 0.02F;
  std::vector<cv::Point> corners;
  for (int top = 0; top < scores.rows; top += kCellPx) {
    for (int left = 0; left < scores.cols; left += kCellPx) {
      cv::Point best(left, top);
      for (int y = top; y < std::min(top + kCellPx, scores.rows); ++y) {
        const float* row = scores[y];
        const float* peak =
            std::max_element(row + left, row + std::min(left + kCellPx, scores.cols));
        if (*peak > scores(best)) best = {static_cast<int>(peak - row), y};
      }
      corners.push_back(best);
    }
  }
  std::ranges::stable_sort(corners, std::greater(), [&](cv::Point at) { return scores(at); });
  corners.resize(std::min<size_t>(corners.size(), kCornersPerTile));
  const float min_score = corners.empty() ? 0 : kMinShareOfBest * scores(corners.front());
  std::erase_if(corners, [&](cv::Point at) { return scores(at) <= min_score; });
  return corners;
}

// Stands and buildings serve as well as turf, since the camera only turns. Players do not.
// Optical flow needs no exact corner, so they are sought at a quarter of the picture's size, and
// returned in the pixels of half its size.
std::vector<cv::Point2f> BackgroundCorners(const FramePair& frames,
                                           std::span<const cv::Rect2d> players) {
  const cv::Mat1b gray = frames.GrayNow(2);
  cv::Mat1f scores;
  cv::cornerMinEigenVal(gray, scores, 3);
  const cv::Point2d margin(2, 2);
  for (const cv::Rect2d& box : players)
    cv::rectangle(scores, box.tl() / 4 - margin, box.br() / 4 + margin, 0, cv::FILLED);
  const cv::Size tile(gray.cols / kTiles.width, gray.rows / kTiles.height);
  std::vector<cv::Point2f> corners;
  for (int i = 0; i < kTiles.area(); ++i) {
    const cv::Point origin(i % kTiles.width * tile.width, i / kTiles.width * tile.height);
    for (const cv::Point corner : BestCorners(scores(cv::Rect(origin, tile))))
      corners.emplace_back(2 * (origin + corner));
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

std::vector<GroundMatch> FindGroundMotion(const FramePair& frames,
                                          std::span<const cv::Rect2d> players) {
  const std::vector<cv::Point2f> corners = BackgroundCorners(frames, players);
  // The wide window spans several ticks, so that a pan does not slip by one of them.
  const auto tracked =
      frames.TrackBackward(corners, corners, {.finest_level = 1, .max_iterations = 15});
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
