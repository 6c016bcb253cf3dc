#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "data/base/enum_names.h"
#include "data/base/kinematics.h"
#include "data/base/vec2.h"
#include "data/model/activity.h"

namespace filmroom {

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

// A dead ball lies with whoever carried it or was thrown it, unless it was thrown away.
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

// The yards covered along a heading after one more step. A step counts for a yard at most, so that
// the count passes through every whole number.
inline double CoveredAfter(double covered_yd, Vec2 step, Heading heading) {
  return std::max(covered_yd + std::min(Dot(step, Along(heading)), 1.0), 0.0);
}

// Sets `covered_yd` from the same player's percept of the tick before.
inline void CountYards(const PlayerPercept& before, PlayerPercept& now) {
  const Heading heading = now.activity.heading;
  now.covered_yd = CoveredAfter(before.activity.heading == heading ? before.covered_yd : 0,
                                now.position - before.position, heading);
}

}  // namespace filmroom
