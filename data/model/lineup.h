#pragma once

// Where the players stand at the snap. Tracking gives weighted points, labeling reads the formation
// from them once, and the tracker and the labeler both take that reading.

#include <string>
#include <vector>

#include "data/base/gaussian2d.h"
#include "data/model/chart.h"
#include "data/model/field.h"
#include "data/model/field_of_view.h"

namespace filmroom {

// Somebody who is seen at an instant, on the field.
struct WeightedPoint {
  Vec2 position;
  Covariance2d covariance;
  Vec2 velocity;
  int team = 0;               // the likelier of the two
  double chance_of_team = 1;  // 1 if a table gives it
  // Neither of these takes account of where he stands, and both are 1 in a table.
  double chance_of_person = 1;  // that he is not a false or a second detection
  double chance_of_player = 1;  // that he is, if so, not an official or somebody on the sideline

  double weight() const { return chance_of_person * chance_of_player; }
};

// How the points were seen.
struct Viewpoint {
  Vec2 camera;  // on the field
  double camera_height_yd = 0;
  FieldOfView view;
  double player_height_yd = kAdultHeightYd;
};

struct LineupPlayer {
  int team = 0;
  Vec2 position;
  Covariance2d covariance;
  Vec2 velocity;
  bool seen = true;  // false for a player whom only the formation reveals
  std::string role;  // for the linemen and the quarterback, and otherwise empty

  friend bool operator==(const LineupPlayer&, const LineupPlayer&) = default;
};

// One way to read the points.
struct LineupReading {
  double chance = 1;
  int offense_team = 0;
  Scrimmage scrimmage;  // its direction is unknown if the players are not in formation
  // The linemen come first, from left to right, and then the quarterback.
  std::vector<LineupPlayer> players;

  bool in_formation() const { return scrimmage.direction != Direction::kUnknown; }

  friend bool operator==(const LineupReading&, const LineupReading&) = default;
};

// The likeliest reading and then its rivals, whose chances add up to 1. A recording's first tracks
// are those of the first reading's players, in order.
using Lineup = std::vector<LineupReading>;

}  // namespace filmroom
