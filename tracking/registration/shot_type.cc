#include "tracking/registration/shot_type.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "data/base/statistics.h"
#include "tracking/detection/hough_lines.h"
#include "tracking/video/jpeg.h"

namespace filmroom::tracking {
namespace {

constexpr size_t kFramesSampled = 3;
constexpr double kMinTurfShare = 0.15;
// In a view that holds a whole formation, a player is at most this share of the picture's height.
constexpr double kMaxPlayerHeightShare = 0.19;
// The detector finds such players only in a picture that is shrunk.
constexpr double kShrunkScale = 0.35;
constexpr int kMinPlayersInWideView = 12;
// From behind an end zone, the yard lines lie within this of level, and are long.
constexpr double kLevelSine = 0.13;
constexpr double kLongLineSpreadShare = 0.14;  // of the picture's width; a full one has 0.29
constexpr int kMinLevelLines = 3;

// A box is about this tall, between a lineman in his stance and a receiver.
constexpr double kUsualBoxYd = 1.9;
constexpr double kMaxUprightAspect = 0.55;  // of a box's height
// Guessed heights run from a low stand's to a press box's. The higher a camera is, the farther back
// it stands.
constexpr double kMinGuessedHeightYd = 5;
constexpr double kMaxGuessedHeightYd = 27;
constexpr double kRangeAtGroundYd = 42;
constexpr double kRangePerHeight = 1.3;

// Empty for a frame whose turf is unknown.
std::vector<cv::Rect2d> PlayersOnTurf(const FrameFeatures& frame) {
  std::vector<cv::Rect2d> boxes;
  if (!frame.ground.paint.was_sought()) return boxes;
  for (const Detection& detection : frame.players.detections) {
    if (detection.score >= kConfidentScore && StandsOnTurf(detection.box, frame.ground.paint)) {
      boxes.push_back(detection.box);
    }
  }
  return boxes;
}

double MedianHeight(std::span<const cv::Rect2d> boxes) {
  std::vector<double> heights(boxes.size());
  std::ranges::transform(boxes, heights.begin(), &cv::Rect2d::height);
  return Median(heights);
}

bool LinesRunAcross(const Paint& paint) {
  int level_lines = 0;
  double level_lead = 0;
  for (const ImageLine& line : FindLines(paint)) {
    const bool level = std::abs(line.direction.y) < kLevelSine;
    level_lead += level ? line.support : -line.support;
    level_lines += level && line.spread_px > kLongLineSpreadShare * paint.size.width ? 1 : 0;
  }
  return level_lines >= kMinLevelLines && level_lead > 0;
}

// Returns boxes in the shrunk picture's pixels.
std::vector<cv::Rect2d> LargePlayers(const FrameFeatures& frame, const Int8Network& network) {
  cv::Mat3b shrunk;
  cv::resize(FromJpeg(frame.jpeg), shrunk, {}, kShrunkScale, kShrunkScale, cv::INTER_AREA);
  std::vector<cv::Rect2d> boxes;
  for (const Detection& detection : DetectPlayers(shrunk, network).detections) {
    if (detection.score >= kConfidentScore) boxes.push_back(detection.box);
  }
  return boxes;
}

ShotType ClassifyFrame(const FrameFeatures& frame, const Int8Network& players) {
  const Paint& paint = frame.ground.paint;
  const int turf_cells = cv::countNonZero(paint.ground == static_cast<int>(Ground::kTurf));
  if (turf_cells < kMinTurfShare * static_cast<double>(paint.ground.total())) {
    return ShotType::kNoField;
  }
  const std::vector<cv::Rect2d> large = LargePlayers(frame, players);
  const bool players_are_large =
      MedianHeight(large) > kMaxPlayerHeightShare * kShrunkScale * paint.size.height;
  const bool few = std::max(Count(large), Count(PlayersOnTurf(frame))) < kMinPlayersInWideView;
  if (LinesRunAcross(paint)) return few ? ShotType::kTight : ShotType::kEndZone;
  return players_are_large ? ShotType::kTight : ShotType::kWide;
}

// A box's height grows linearly with its row, and the slope is the player's height divided by the
// camera's.
double CameraHeight(std::span<const FrameFeatures> frames) {
  std::vector<double> slopes;
  for (const FrameFeatures& frame : frames) {
    std::vector<cv::Rect2d> players = PlayersOnTurf(frame);
    std::erase_if(players,
                  [](const cv::Rect2d& box) { return box.width > kMaxUprightAspect * box.height; });
    for (const cv::Rect2d& near : players) {
      for (const cv::Rect2d& far : players) {
        const double rows = near.br().y - far.br().y;
        if (rows > 2 * far.height) slopes.push_back((near.height - far.height) / rows);
      }
    }
  }
  return kUsualBoxYd / std::clamp(Median(slopes), kUsualBoxYd / kMaxGuessedHeightYd,
                                  kUsualBoxYd / kMinGuessedHeightYd);
}

}  // namespace

ShotType ClassifyShot(std::span<const FrameFeatures> frames, const Int8Network& players) {
  // Only the first half of the shot is used, since an operator zooms in at the end of a play.
  std::vector<const FrameFeatures*> pictured;
  for (const FrameFeatures& frame : frames.first(frames.size() / 2 + 1)) {
    if (!frame.jpeg.empty()) pictured.push_back(&frame);
  }
  std::array<int, 4> votes{};
  for (const FrameFeatures* frame : EvenSample(pictured, kFramesSampled)) {
    ++votes.at(static_cast<size_t>(ClassifyFrame(*frame, players)));
  }
  return static_cast<ShotType>(std::ranges::max_element(votes) - votes.begin());
}

std::optional<InitialCamera> GuessCameraFromPlayers(std::span<const FrameFeatures> frames,
                                                    const Field& field) {
  const int frame =
      static_cast<int>(std::ranges::max_element(
                           frames.first(frames.size() / 2 + 1), {},
                           [](const FrameFeatures& each) { return PlayersOnTurf(each).size(); }) -
                       frames.begin());
  const std::vector<cv::Rect2d> players = PlayersOnTurf(frames[frame]);
  if (Count(players) < kMinPlayersInWideView) return std::nullopt;
  const double height = CameraHeight(frames);
  const double range = kRangeAtGroundYd + kRangePerHeight * height;
  const double tilt = std::asin(height / range);
  const cv::Size size = frames[frame].ground.paint.size;
  const CameraRig rig{.x = field.length() / 2,
                      .y = field.width / 2 - range * std::cos(tilt),
                      .height = height,
                      .field_width = field.width,
                      .width_px = size.width,
                      .height_px = size.height};
  return InitialCamera{frame, {rig, {0, tilt, 0, range * MedianHeight(players) / kUsualBoxYd}}};
}

}  // namespace filmroom::tracking
