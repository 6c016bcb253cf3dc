#pragma once

#include <Eigen/Core>
#include <opencv2/core.hpp>
#include <optional>
#include <span>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "data/model/vec2.h"
#include "tracking/players/detector.h"
#include "tracking/players/uniform.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {

// The height of the middle of a player's box: between a lineman's stance and a receiver's stride.
inline constexpr double kBoxCentreYd = 0.85;

// A detection, placed on the field.
struct Sighting {
  Vec2 position;
  // A camera places a player less well along its line of sight than across it.
  Vec2 line_of_sight;
  double deviation_along_yd = 0;
  double deviation_across_yd = 0;
  double score = 0;
  Uniform uniform = Uniform::Zero();
  double team_log_odds = 0;  // for team 1

  // The squared distance to a point, in deviations that are widened by `slack_yd`.
  double Surprise(Vec2 point, double slack_yd = 0) const;

  // The chance that the colours are those of `team`.
  double ChanceOfTeam(int team) const;
};

// The players that one frame shows.
struct Snapshot {
  double time_s = 0;
  Camera camera;
  std::vector<Sighting> sightings;
  cv::Mat1b heatmap;  // the detector's
};

// Empty if the detection is off the field, or not of a player's size at its place.
std::optional<Sighting> PlaceOnField(const Detection& detection, const Camera& camera,
                                     const Field& field);

// The usual error of a sighting, in x and in y.
Vec2 UsualError(std::span<const Snapshot> snapshots);

// Sets every sighting's team_log_odds from the two teams found among them.
void SplitTeams(std::span<Snapshot> snapshots);

// Sets them again from the second or two before the snap, when `left_team` stands left of
// `line_x` and the other team right of it. That tells apart uniforms that clustering confuses.
void SplitTeamsAtLine(std::span<Snapshot> snapshots, double snap_s, double line_x, int left_team);

}  // namespace filmroom::tracking
