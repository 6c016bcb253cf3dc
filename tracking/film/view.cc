#include "tracking/film/view.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "data/model/statistics.h"
#include "tracking/registration/lines.h"
#include "tracking/video/jpeg.h"

namespace filmroom::tracking {
namespace {

constexpr size_t kFramesSampled = 3;
constexpr double kLeastTurfShare = 0.15;
// In a view that holds a whole formation, a player is at most this share of the picture's height.
constexpr double kTallestPlayerShare = 0.19;
// The detector finds such players only in a picture that is shrunk.
constexpr double kShrunkScale = 0.35;
constexpr int kFewestPlayersInWideView = 12;
// From behind an end zone, the yard lines lie within this of level, and are long.
constexpr double kLevelSine = 0.13;
constexpr double kLongLineSpreadShare = 0.14;  // of the picture's width; a full one has 0.29
constexpr int kFewestLevelLines = 3;

// A box's height, between a lineman's stance and a receiver's.
constexpr double kUsualBoxYd = 1.9;
constexpr double kWidestUpright = 0.55;  // of a box's height
// From a low stand's height to a press box's. The higher a camera is, the farther back it stands.
constexpr double kLowestYd = 5;
constexpr double kHighestYd = 27;
constexpr double kRangeAtGroundYd = 42;
constexpr double kRangePerHeight = 1.3;

std::vector<cv::Rect2d> PlayersOnTurf(const Evidence& frame) {
  std::vector<cv::Rect2d> boxes;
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
  for (const Line& line : FindLines(paint)) {
    const bool level = std::abs(line.direction.y) < kLevelSine;
    level_lead += level ? line.support : -line.support;
    level_lines += level && line.spread_px > kLongLineSpreadShare * paint.size.width ? 1 : 0;
  }
  return level_lines >= kFewestLevelLines && level_lead > 0;
}

// In the shrunk picture's pixels.
std::vector<cv::Rect2d> LargePlayers(const Evidence& frame, const ByteNetwork& network) {
  cv::Mat3b shrunk;
  cv::resize(FromJpeg(frame.jpeg), shrunk, {}, kShrunkScale, kShrunkScale, cv::INTER_AREA);
  std::vector<cv::Rect2d> boxes;
  for (const Detection& detection : DetectPlayers(shrunk, network).detections) {
    if (detection.score >= kConfidentScore) boxes.push_back(detection.box);
  }
  return boxes;
}

View ViewOf(const Evidence& frame, const ByteNetwork& players) {
  const Paint& paint = frame.ground.paint;
  const int turf_cells = cv::countNonZero(paint.ground == static_cast<int>(Ground::kTurf));
  if (turf_cells < kLeastTurfShare * static_cast<double>(paint.ground.total())) {
    return View::kNoField;
  }
  const std::vector<cv::Rect2d> large = LargePlayers(frame, players);
  const bool loom = MedianHeight(large) > kTallestPlayerShare * kShrunkScale * paint.size.height;
  const bool few = std::max(Count(large), Count(PlayersOnTurf(frame))) < kFewestPlayersInWideView;
  if (LinesRunAcross(paint)) return few ? View::kTight : View::kEndZone;
  return loom ? View::kTight : View::kWide;
}

// A player's height in pixels grows down the picture by his height over the camera's.
double CameraHeight(std::span<const Evidence> frames) {
  std::vector<double> slopes;
  for (const Evidence& frame : frames) {
    std::vector<cv::Rect2d> players = PlayersOnTurf(frame);
    std::erase_if(players,
                  [](const cv::Rect2d& box) { return box.width > kWidestUpright * box.height; });
    for (const cv::Rect2d& near : players) {
      for (const cv::Rect2d& far : players) {
        const double rows = near.br().y - far.br().y;
        if (rows > 2 * far.height) slopes.push_back((near.height - far.height) / rows);
      }
    }
  }
  return kUsualBoxYd /
         std::clamp(Median(slopes), kUsualBoxYd / kHighestYd, kUsualBoxYd / kLowestYd);
}

}  // namespace

View ClassifyView(std::span<const Evidence> frames, const ByteNetwork& players) {
  // The first half counts, since an operator closes in on the end of a play.
  std::vector<const Evidence*> pictured;
  for (const Evidence& frame : frames.first(frames.size() / 2 + 1)) {
    if (!frame.jpeg.empty()) pictured.push_back(&frame);
  }
  std::array<int, 4> votes{};
  for (const Evidence* frame : EvenSample(pictured, kFramesSampled)) {
    ++votes.at(static_cast<size_t>(ViewOf(*frame, players)));
  }
  return static_cast<View>(std::ranges::max_element(votes) - votes.begin());
}

std::optional<Seed> GuessCameraFromPlayers(std::span<const Evidence> frames, const Field& field) {
  const int frame = static_cast<int>(
      std::ranges::max_element(frames.first(frames.size() / 2 + 1), {},
                               [](const Evidence& each) { return PlayersOnTurf(each).size(); }) -
      frames.begin());
  const std::vector<cv::Rect2d> players = PlayersOnTurf(frames[frame]);
  if (Count(players) < kFewestPlayersInWideView) return std::nullopt;
  const double height = CameraHeight(frames);
  const double range = kRangeAtGroundYd + kRangePerHeight * height;
  const double tilt = std::asin(height / range);
  const cv::Size size = frames[frame].ground.paint.size;
  const Mount mount{.x = field.length() / 2,
                    .y = field.width / 2 - range * std::cos(tilt),
                    .height = height,
                    .field_width = field.width,
                    .width_px = size.width,
                    .height_px = size.height};
  return Seed{frame, {mount, {0, tilt, 0, range * MedianHeight(players) / kUsualBoxYd}}};
}

}  // namespace filmroom::tracking
