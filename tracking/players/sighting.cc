#include "tracking/players/sighting.h"

#include <algorithm>
#include <cmath>

#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr double kPlayerHeightYd = 2;
constexpr double kFootprintYd = 0.7;
// A box's height as a share of an upright player's: from one lying down to one leaping.
constexpr double kShortestShare = 0.35;
constexpr double kThreePointShare = 0.55;  // a shorter box is more often a helmet than a man
constexpr double kCrouchedShare = 0.75;
constexpr double kTallestShare = 1.5;
constexpr double kMostHiddenYd = 0.6;
constexpr double kHighCameraFlatness = 2.5;  // about 22 degrees down
// Benches begin two yards from the sideline; officials and the chain crew stand on it.
constexpr double kOutOfBoundsYd = 0.3;
// Colours mislead this often, as when an opponent fills the box.
constexpr double kColourMistakes = 0.04;
// Optical flow follows a swaying chest, and takes a bob of it for a step along the line of sight.
constexpr double kSwayYdPerS = 0.6;
constexpr double kBobYdPerS = 0.5;
constexpr double kFlowErrorShare = 0.15;

// Ground yards along the line of sight for each yard of height.
double Flatness(Vec2 spot, const Mount& mount) {
  return Distance(spot, {mount.x, mount.y}) / mount.height;
}

Vec2 LineOfSight(Vec2 spot, const Mount& mount) {
  return Normalised(spot - Vec2{mount.x, mount.y});
}

// A box's height as a share of an upright player's at its place.
std::optional<double> ShareOfUpright(const Detection& detection, const Projection& projection) {
  const Vec2 toe = {detection.centre().x, detection.box.br().y};
  const auto near_edge = projection.FieldFromImage(toe);
  const auto step_away = projection.FieldFromImage(toe - Vec2{0, 1});
  if (!near_edge || !step_away) return std::nullopt;
  const auto head = projection.ImageFromField(
      *near_edge + kFootprintYd / 2 * Normalised(*step_away - *near_edge), kPlayerHeightYd);
  return head ? std::optional(detection.box.height / (toe.y - head->y)) : std::nullopt;
}

// A short box that ends inside a nearer player's has lost its legs behind him. Returns how many
// pixels farther down they would reach.
double HiddenLegsPx(const Detection& detection, double share, std::span<const Detection> others) {
  const cv::Point2d toe(detection.centre().x, detection.box.br().y);
  double room_px = 0;
  for (const Detection& other : others) {
    if (other.score >= kConfidentScore && other.box.contains(toe)) {
      room_px = std::max(room_px, other.box.br().y - toe.y - 1);
    }
  }
  return std::clamp(detection.box.height * (kCrouchedShare / share - 1), 0.0, room_px);
}

}  // namespace

double Measured::Surprise(Vec2 other, double slack) const {
  const Vec2 offset = other - value;
  return Square(Dot(offset, along)) / (Square(deviation_along) + Square(slack)) +
         Square(Cross(offset, along)) / (Square(deviation_across) + Square(slack));
}

double Sighting::ChanceOfTeam(int team) const {
  const double log_odds = team == 1 ? team_log_odds : -team_log_odds;
  return kColourMistakes + (1 - 2 * kColourMistakes) * Logistic(log_odds);
}

std::optional<Sighting> PlaceOnField(const Detection& detection, const Camera& camera,
                                     const Field& field, std::span<const Detection> others) {
  const Projection projection(camera);
  const std::optional<double> share = ShareOfUpright(detection, projection);
  if (!share || *share < kShortestShare || *share > kTallestShare) return std::nullopt;
  const Vec2 centre = detection.centre();
  const auto below_centre = projection.FieldFromImage(centre, kBoxCentreYd);
  const auto near_foot = projection.FieldFromImage({centre.x, detection.box.br().y});
  if (!below_centre || !near_foot) return std::nullopt;

  const Vec2 line_of_sight = LineOfSight(*near_foot, camera.mount);
  const double flatness = Flatness(*near_foot, camera.mount);
  // From a high camera, the box's middle steadies what its foot says, and a short box has usually
  // lost its legs behind a nearer player. From a low one, any guess at a height costs too many
  // yards, so the foot alone counts, unless the edge of the picture cuts it off.
  const double height_trust = std::min(Square(kHighCameraFlatness / flatness), 1.0);
  const bool foot_cut_off = detection.box.br().y > camera.mount.height_px - 2;
  const double hidden_yd =
      std::clamp((kCrouchedShare - *share) * kPlayerHeightYd * flatness, 0.0, kMostHiddenYd);
  const Vec2 behind_other =
      projection
          .FieldFromImage(
              {centre.x, detection.box.br().y + HiddenLegsPx(detection, *share, others)})
          .value_or(*near_foot) -
      *near_foot;
  const Vec2 position = Lerp(*near_foot + kFootprintYd / 2 * line_of_sight, *below_centre,
                             foot_cut_off ? 1 : height_trust / 2) +
                        Lerp(behind_other, -hidden_yd * line_of_sight, height_trust);
  if (position.y < -kOutOfBoundsYd || position.y > field.width + kOutOfBoundsYd)
    return std::nullopt;

  const double whole = foot_cut_off ? 1 : std::min(Square(*share / kThreePointShare), 1.0);
  const double score = whole * detection.score;
  const double doubt = 1.4 - 0.6 * score;
  const double along_yd = std::hypot(doubt * Norm(ErrorNear(position, camera.mount)),
                                     (1 - height_trust) * Norm(behind_other) / 2);
  return Sighting{{position, line_of_sight, along_yd, doubt * 0.2}, score};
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
  const double along = std::hypot(across, kBobYdPerS * Flatness(position, camera.mount));
  return Movement{
      {(position - *before) / step_s, LineOfSight(position, camera.mount), along, across},
      motion.stir_px / px_per_yd / step_s};
}

Vec2 ErrorNear(Vec2 spot, const Mount& mount) {
  return std::hypot(0.2, 0.11 * Flatness(spot, mount)) * LineOfSight(spot, mount);
}

}  // namespace filmroom::tracking
