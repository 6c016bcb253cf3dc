#include "tracking/players/sighting.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr double kPlayerHeightYd = 2;
constexpr double kFootprintYd = 0.7;
// A box's height as a share of an upright player's: from one lying down to one leaping.
constexpr double kShortestShare = 0.35;
constexpr double kCrouchedShare = 0.75;
constexpr double kTallestShare = 1.5;
constexpr double kMostHiddenYd = 0.6;
constexpr double kHighCameraFlatness = 2.5;  // about 22 degrees down
// Benches begin two yards from the sideline; officials and the chain crew stand on it.
constexpr double kOutOfBoundsYd = 0.3;
// Colours mislead this often, as when an opponent fills the box.
constexpr double kColourMistakes = 0.04;
constexpr size_t kMostUniformsClustered = 1500;
constexpr double kLinedUpS = 1.5;
constexpr double kClearOfLineYd = 0.8;
constexpr size_t kFewestExamples = 5;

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

void Recolour(std::span<Snapshot> snapshots, const TeamColours& colours) {
  for (Snapshot& snapshot : snapshots) {
    for (Sighting& sighting : snapshot.sightings)
      sighting.team_log_odds = colours.LogOdds(sighting.uniform);
  }
}

}  // namespace

double Sighting::Surprise(Vec2 point, double slack_yd) const {
  const Vec2 offset = point - position;
  return Square(Dot(offset, line_of_sight)) / (Square(deviation_along_yd) + Square(slack_yd)) +
         Square(Cross(offset, line_of_sight)) / (Square(deviation_across_yd) + Square(slack_yd));
}

double Sighting::ChanceOfTeam(int team) const {
  const double log_odds = team == 1 ? team_log_odds : -team_log_odds;
  return kColourMistakes + (1 - 2 * kColourMistakes) * Logistic(log_odds);
}

std::optional<Sighting> PlaceOnField(const Detection& detection, const Camera& camera,
                                     const Field& field) {
  const Projection projection(camera);
  const std::optional<double> share = ShareOfUpright(detection, projection);
  if (!share || *share < kShortestShare || *share > kTallestShare) return std::nullopt;
  const Vec2 centre = detection.centre();
  const auto below_centre = projection.FieldFromImage(centre, kBoxCentreYd);
  const auto near_foot = projection.FieldFromImage({centre.x, detection.box.br().y});
  if (!below_centre || !near_foot) return std::nullopt;

  const Vec2 from_camera = *near_foot - Vec2{camera.mount.x, camera.mount.y};
  const Vec2 line_of_sight = Normalised(from_camera);
  const double flatness = Norm(from_camera) / camera.mount.height;  // ground yards a yard of height
  // From a high camera, the box's middle steadies what its foot says, and a short box has usually
  // lost its legs behind a nearer player. From a low one, any guess at a height costs too many
  // yards, so the foot alone counts, unless the edge of the picture cuts it off.
  const double height_trust = std::min(Square(kHighCameraFlatness / flatness), 1.0);
  const bool foot_cut_off = detection.box.br().y > camera.mount.height_px - 2;
  const double hidden_yd =
      std::clamp((kCrouchedShare - *share) * kPlayerHeightYd * flatness, 0.0, kMostHiddenYd);
  const Vec2 position = Lerp(*near_foot + kFootprintYd / 2 * line_of_sight, *below_centre,
                             foot_cut_off ? 1 : height_trust / 2) -
                        height_trust * hidden_yd * line_of_sight;
  if (position.y < -kOutOfBoundsYd || position.y > field.width + kOutOfBoundsYd)
    return std::nullopt;

  const double doubt = 1.4 - 0.6 * detection.score;
  return Sighting{.position = position,
                  .line_of_sight = line_of_sight,
                  .deviation_along_yd = doubt * std::hypot(0.2, 0.11 * flatness),
                  .deviation_across_yd = doubt * 0.2,
                  .score = detection.score};
}

Vec2 UsualError(std::span<const Snapshot> snapshots) {
  std::vector<double> in_x;
  std::vector<double> in_y;
  for (const Snapshot& snapshot : snapshots) {
    for (const Sighting& sighting : snapshot.sightings) {
      const Vec2 along = sighting.deviation_along_yd * sighting.line_of_sight;
      in_x.push_back(std::abs(along.x));
      in_y.push_back(std::abs(along.y));
    }
  }
  return {Median(in_x), Median(in_y)};
}

void SplitTeams(std::span<Snapshot> snapshots) {
  std::vector<Uniform> clear;
  for (const Snapshot& snapshot : snapshots) {
    for (const Sighting& sighting : snapshot.sightings) {
      if (sighting.score >= kConfidentScore) clear.push_back(sighting.uniform);
    }
  }
  std::vector<Uniform> sample;
  for (size_t i = 0; i < clear.size(); i += 1 + clear.size() / kMostUniformsClustered) {
    sample.push_back(clear[i]);
  }
  Recolour(snapshots, TeamColours::Discover(sample));
}

void SplitTeamsAtLine(std::span<Snapshot> snapshots, double snap_s, double line_x, int left_team) {
  std::array<std::vector<Uniform>, 2> teams;
  for (const Snapshot& snapshot : snapshots) {
    if (snapshot.time_s < snap_s - kLinedUpS || snapshot.time_s > snap_s + 0.2) continue;
    for (const Sighting& sighting : snapshot.sightings) {
      const double offset = sighting.position.x - line_x;
      if (sighting.score < kConfidentScore || std::abs(offset) < kClearOfLineYd) continue;
      teams[offset < 0 ? left_team : 1 - left_team].push_back(sighting.uniform);
    }
  }
  if (std::min(teams[0].size(), teams[1].size()) >= kFewestExamples) {
    Recolour(snapshots, TeamColours::Learn(teams[0], teams[1]));
  }
}

}  // namespace filmroom::tracking
