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
constexpr double kTallestShare = 1.5;
// Benches begin two yards from the sideline; officials and the chain crew stand on it.
constexpr double kOutOfBoundsYd = 0.3;
// Colours mislead this often, as when an opponent fills the box.
constexpr double kColourMistakes = 0.04;
constexpr size_t kMostUniformsClustered = 1500;
constexpr double kLinedUpS = 1.5;
constexpr double kClearOfLineYd = 0.8;
constexpr size_t kFewestExamples = 5;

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
  const Vec2 centre = detection.centre();
  const auto below_centre = projection.FieldFromImage(centre, kBoxCentreYd);
  const auto near_foot = projection.FieldFromImage({centre.x, detection.box.br().y});
  if (!below_centre || !near_foot) return std::nullopt;

  const Vec2 from_camera = *near_foot - Vec2{camera.mount.x, camera.mount.y};
  const Vec2 line_of_sight = Normalised(from_camera);
  const double flatness = Norm(from_camera) / camera.mount.height;  // ground yards a yard of height
  // The box's foot serves best, unless the edge of the picture cuts it off.
  const bool foot_cut_off = detection.box.br().y > camera.mount.height_px - 2;
  const Vec2 position =
      Lerp(*near_foot + kFootprintYd / 2 * line_of_sight, *below_centre, foot_cut_off ? 1 : 0.5);
  if (position.y < -kOutOfBoundsYd || position.y > field.width + kOutOfBoundsYd)
    return std::nullopt;

  const auto toe = projection.ImageFromField(*near_foot);
  const auto head = projection.ImageFromField(position, kPlayerHeightYd);
  if (!toe || !head) return std::nullopt;
  const double share = detection.box.height / (toe->y - head->y);
  if (share < kShortestShare || share > kTallestShare) return std::nullopt;

  const double doubt = 1.4 - 0.6 * detection.score;
  return Sighting{.position = position,
                  .line_of_sight = line_of_sight,
                  .deviation_along_yd = doubt * std::hypot(0.2, 0.11 * flatness),
                  .deviation_across_yd = doubt * 0.2,
                  .score = detection.score};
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
