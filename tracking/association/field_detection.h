#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <span>
#include <vector>

#include "data/base/gaussian2d.h"
#include "data/base/vec2.h"
#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/detection/body_motion.h"
#include "tracking/detection/player_detector.h"
#include "tracking/detection/uniform.h"
#include "tracking/registration/projection.h"
#include "tracking/smoothing/path_smoother.h"

namespace filmroom::tracking {

// The height of the middle of an adult's box: between a lineman's stance and a receiver's stride.
inline constexpr double kBoxCenterYd = 0.85;

// A BodyMotion in yards and seconds.
struct Movement {
  Gaussian2d velocity;
  double motion_energy_yd_per_s = 0;
};

// A detection, placed on the field.
struct FieldDetection {
  Gaussian2d position;
  double score = 0;
  Uniform uniform = Uniform::Zero();
  double team_log_odds = 0;          // for team 1
  std::optional<Movement> movement;  // since the frame before
  double non_player_score = 0;
  double height_share = 1;  // his box's height over an upright player's

  // The chance that the colors are those of `team`.
  double ChanceOfTeam(int team) const;
  // The odds that it is that team's player and not clutter, apart from where it lies.
  double OddsOfPlayer(int team) const;
};

// The players that one frame shows.
struct FrameDetections {
  double time_s = 0;
  Camera camera;
  std::vector<FieldDetection> detections;
  cv::Mat1b heatmap;         // the detector's
  std::vector<Vec2> specks;  // in the picture
};

int NearestFrame(std::span<const FrameDetections> frames, double time_s);

// Empty if the detection is off the field, or not of a player's size at its place. Any of the
// frame's `others` may be hiding his feet.
std::optional<FieldDetection> PlaceOnField(const Detection& detection, const Camera& camera,
                                           const Field& field,
                                           std::span<const Detection> others = {},
                                           double player_height_yd = kAdultHeightYd);

// The movement over `step_s` of a player who is now at `position`.
std::optional<Movement> MovementOnField(const BodyMotion& motion, double step_s, Vec2 position,
                                        const Camera& camera);

Observation ObservationOf(const FieldDetection& detection, double time_s);

// The usual error, along the line of sight, of a player's place near `spot`.
Vec2 ErrorNear(Vec2 spot, const CameraRig& rig);

}  // namespace filmroom::tracking
