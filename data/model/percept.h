#pragma once

#include <string>
#include <vector>

#include "data/model/activity.h"
#include "data/model/names.h"
#include "data/model/vec2.h"

namespace filmroom {

inline constexpr double kTickS = 0.1;

enum class Side { kUnknown, kOffense, kDefense };
constexpr auto NamesOf(Side /*tag*/) {
  return std::to_array<std::string_view>({"", "offense", "defense"});
}

enum class BallState { kHeld, kInAir, kDead };
constexpr auto NamesOf(BallState /*tag*/) {
  return std::to_array<std::string_view>({"held", "in_air", "dead"});
}

struct PlayerPercept {
  std::string id;
  Side side = Side::kUnknown;
  std::string role;  // unique in the play
  Vec2 position;
  Vec2 velocity;
  Activity activity;
  double covered_yd = 0;  // along the activity's heading, since he took that heading

  friend bool operator==(const PlayerPercept&, const PlayerPercept&) = default;
};

struct BallPercept {
  BallState state = BallState::kHeld;
  Vec2 position;
  std::string holder;  // a role; empty unless the ball is held

  friend bool operator==(const BallPercept&, const BallPercept&) = default;
};

// One tick of a play, from film, a tracking table or the simulator alike. Positions are in the
// offense's frame: x is yards to its right of the ball's spot, and y yards past the line.
struct PerceptualState {
  int tick = 0;  // from the snap
  std::vector<PlayerPercept> players;
  BallPercept ball;

  friend bool operator==(const PerceptualState&, const PerceptualState&) = default;
};

}  // namespace filmroom
