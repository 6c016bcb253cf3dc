#include "tracking/association/field_detection.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr double kFootprintYd = 0.7;
// A box's height as a share of an upright player's: from one lying down to one leaping.
constexpr double kMinShare = 0.35;
constexpr double kThreePointShare = 0.55;  // a shorter box is more often a helmet than a man
constexpr double kCrouchedShare = 0.75;
constexpr double kMaxShare = 1.5;
constexpr double kMaxHiddenYd = 0.6;
constexpr double kHighCameraFlatness = 2.5;  // about 22 degrees down
// Benches begin two yards from the sideline; officials and the chain crew stand on it.
constexpr double kOutOfBoundsYd = 0.3;
constexpr double kOnSidelineYd = 1.5;
// Colors mislead this often, as when an opponent fills the box.
constexpr double kColorMistakes = 0.04;
// Optical flow follows a swaying chest, and takes a bob of it for a step along the line of sight.
constexpr double kSwayYdPerS = 0.6;
constexpr double kBobYdPerS = 0.5;
constexpr double kFlowErrorShare = 0.15;

// Ground yards along the line of sight for each yard of height.
double Flatness(Vec2 spot, const CameraRig& rig) {
  return Distance(spot, {rig.x, rig.y}) / rig.height;
}

Vec2 LineOfSight(Vec2 spot, const CameraRig& rig) { return Normalized(spot - Vec2{rig.x, rig.y}); }

// A box's edges lie between pixels, whose centers are at whole numbers, and the detector learned
// from outlines that were drawn a little outside the feet.
Vec2 Toe(const Detection& detection) {
  constexpr double kMarginShare = 0.02;
  return {detection.center().x - 0.5,
          detection.box.br().y - 0.5 - kMarginShare * detection.box.height};
}

// A short box that ends inside a nearer player's has lost its legs behind him. Returns how many
// pixels farther down they would reach.
double HiddenLegsPx(const Detection& detection, double share, std::span<const Detection> others) {
  const cv::Point2d toe(detection.center().x, detection.box.br().y);
  double room_px = 0;
  for (const Detection& other : others) {
    if (other.score >= kConfidentScore && other.box.contains(toe)) {
      room_px = std::max(room_px, other.box.br().y - toe.y - 1);
    }
  }
  return std::clamp(detection.box.height * (kCrouchedShare / share - 1), 0.0, room_px);
}

// The height of an upright person whose box this is. Empty if he does not stand on the ground.
std::optional<double> HeightOnField(const Detection& detection, const Camera& camera) {
  const Projection projection(camera);
  const Vec2 toe = {detection.center().x, detection.box.br().y};
  const auto near_edge = projection.FieldFromImage(toe);
  const auto step_away = projection.FieldFromImage(toe - Vec2{0, 1});
  if (!near_edge || !step_away) return std::nullopt;
  const Vec2 place = *near_edge + kFootprintYd / 2 * Normalized(*step_away - *near_edge);
  const auto head = projection.ImageFromField(place, kAdultHeightYd);
  if (!head) return std::nullopt;
  return kAdultHeightYd * detection.box.height / (toe.y - head->y);
}

}  // namespace

double FieldDetection::ChanceOfTeam(int team) const {
  const double log_odds = team == 1 ? team_log_odds : -team_log_odds;
  return kColorMistakes + (1 - 2 * kColorMistakes) * Logistic(log_odds);
}

double FieldDetection::OddsOfPlayer(int team) const {
  const double share = score / (score + non_player_score);
  return Square(share * score / kConfidentScore) / (1.05 - score) * 2 * ChanceOfTeam(team);
}

int NearestFrame(std::span<const FrameDetections> frames, double time_s) {
  const auto nearest = std::ranges::min_element(
      frames, {}, [&](const FrameDetections& frame) { return std::abs(frame.time_s - time_s); });
  return static_cast<int>(nearest - frames.begin());
}

std::optional<FieldDetection> PlaceOnField(const Detection& detection, const Camera& camera,
                                           const Field& field, std::span<const Detection> others,
                                           double player_height_yd) {
  const Projection projection(camera);
  const double share = HeightOnField(detection, camera).value_or(0) / player_height_yd;
  if (share < kMinShare || share > kMaxShare) return std::nullopt;
  const Vec2 center = detection.center() - Vec2{0.5, 0.5};
  const auto below_center =
      projection.FieldFromImage(center, kBoxCenterYd * player_height_yd / kAdultHeightYd);
  const Vec2 toe = Toe(detection);
  const auto near_foot = projection.FieldFromImage(toe);
  if (!below_center || !near_foot) return std::nullopt;

  const Vec2 line_of_sight = LineOfSight(*near_foot, camera.rig);
  const double flatness = Flatness(*near_foot, camera.rig);
  // From a high camera, the box's middle steadies what its foot says, and a short box has usually
  // lost its legs behind a nearer player. From a low one, any guess at a height costs too many
  // yards, so the foot alone counts, unless the edge of the picture cuts it off.
  const double height_trust = std::min(Square(kHighCameraFlatness / flatness), 1.0);
  const bool foot_cut_off = detection.box.br().y > camera.rig.height_px - 2;
  const double hidden_yd =
      std::clamp((kCrouchedShare - share) * player_height_yd * flatness, 0.0, kMaxHiddenYd);
  const Vec2 behind_other =
      projection.FieldFromImage(toe + Vec2{0, HiddenLegsPx(detection, share, others)})
          .value_or(*near_foot) -
      *near_foot;
  const Vec2 position = Lerp(*near_foot + kFootprintYd / 2 * line_of_sight, *below_center,
                             foot_cut_off ? 1 : height_trust / 2) +
                        Lerp(behind_other, -hidden_yd * line_of_sight, height_trust);
  if (position.y < -kOutOfBoundsYd || position.y > field.width + kOutOfBoundsYd)
    return std::nullopt;

  const double whole = foot_cut_off ? 1 : std::min(Square(share / kThreePointShare), 1.0);
  const double score = whole * detection.score;
  // Whatever he looks like, somebody on the sideline is as likely a substitute as a player.
  const double on_sideline =
      Logistic(3 * (kOnSidelineYd - std::min(position.y, field.width - position.y)));
  const double doubt = 1.4 - 0.6 * score;
  const double along_yd = std::hypot(doubt * Norm(ErrorNear(position, camera.rig)),
                                     (1 - height_trust) * Norm(behind_other) / 2);
  return FieldDetection{
      .position = {position, line_of_sight, along_yd, doubt * 0.2},
      .score = score,
      .non_player_score = std::max(detection.non_player_score, on_sideline * score),
      .height_share = share};
}

std::optional<Movement> MovementOnField(const BodyMotion& motion, double step_s, Vec2 position,
                                        const Camera& camera) {
  const Projection projection(camera);
  const auto foot = projection.ImageFromField(position);
  const auto chest = projection.ImageFromField(position, 1);
  if (!foot || !chest || !(step_s > 0)) return std::nullopt;
  const auto before = projection.FieldFromImage(*chest - motion.shift_px, 1);
  if (!before) return std::nullopt;
  const double px_per_yd = Distance(*foot, *chest);
  const double across = kSwayYdPerS + kFlowErrorShare * Norm(motion.shift_px) / px_per_yd / step_s;
  const double along = std::hypot(across, kBobYdPerS * Flatness(position, camera.rig));
  return Movement{{(position - *before) / step_s, LineOfSight(position, camera.rig), along, across},
                  motion.motion_energy_px / px_per_yd / step_s};
}

Observation ObservationOf(const FieldDetection& detection, double time_s) {
  return {time_s, detection.position,
          detection.movement ? std::optional(detection.movement->velocity) : std::nullopt};
}

Vec2 ErrorNear(Vec2 spot, const CameraRig& rig) {
  return std::hypot(0.2, 0.11 * Flatness(spot, rig)) * LineOfSight(spot, rig);
}

}  // namespace filmroom::tracking
