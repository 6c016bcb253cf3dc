#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <span>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "data/model/vec2.h"
#include "tracking/players/body_motion.h"
#include "tracking/players/detector.h"
#include "tracking/players/uniform.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {

// The height of the middle of a player's box: between a lineman's stance and a receiver's stride.
inline constexpr double kBoxCentreYd = 0.85;

// A position or a velocity. A camera measures it less well along its line of sight than across it.
struct Measured {
  Vec2 value;
  Vec2 along;  // a unit vector
  double deviation_along = 0;
  double deviation_across = 0;

  static Measured Round(Vec2 value, double deviation) {
    return {value, {0, 1}, deviation, deviation};
  }

  // The squared distance to `other`, in deviations that are widened by `slack`.
  double Surprise(Vec2 other, double slack = 0) const;
};

// A BodyMotion in yards and seconds.
struct Movement {
  Measured velocity;
  double stir_yd_per_s = 0;
};

// A detection, placed on the field.
struct Sighting {
  Measured position;
  double score = 0;
  Uniform uniform = Uniform::Zero();
  double team_log_odds = 0;          // for team 1
  std::optional<Movement> movement;  // since the snapshot before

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

// Empty if the detection is off the field, or not of a player's size at its place. Any of the
// frame's `others` may be hiding his feet.
std::optional<Sighting> PlaceOnField(const Detection& detection, const Camera& camera,
                                     const Field& field, std::span<const Detection> others = {});

// The movement over `step_s` of a player who is now at `position`.
std::optional<Movement> MovementOnField(const BodyMotion& motion, double step_s, Vec2 position,
                                        const Camera& camera);

// The usual error, along the line of sight, of a player's place near `spot`.
Vec2 ErrorNear(Vec2 spot, const Mount& mount);

}  // namespace filmroom::tracking
