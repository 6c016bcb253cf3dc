#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/model/activity.h"
#include "data/model/chart.h"
#include "data/model/percept.h"
#include "data/model/vec2.h"

namespace filmroom::rush {

// Published: a field of 100 by 63 yards, and eight a side.
inline constexpr double kFieldWidthYd = 63;
inline constexpr int kPlayersASide = 8;

struct Traits {
  double speed_yd_per_s = 0;
  double agility_yd_per_s2 = 0;
};

// A player and his place at the snap, in the offense's frame.
struct Starter {
  std::string role;
  Vec2 position;
};

struct Player {
  std::string role;
  Side side = Side::kOffense;
  Traits traits;
  Vec2 position;
  Vec2 velocity;
  Activity activity;
  Vec2 activity_origin;
  std::optional<int> engaged_with;  // the man he blocks, or is blocked by
  int free_at_tick = 0;  // after a lost block, a missed tackle or a catch, he is slow until then
};

struct Flight {
  Vec2 from;
  Vec2 to;
  int thrown_tick = 0;
  int arrival_tick = 0;
  int target = 0;
  bool forward = true;  // false for a pitch
  Vec2 miss;            // from where the target will be
};

// A play in progress, in the offense's frame. Players are referred to by index: the offense first.
struct State {
  int tick = 0;
  double yards_to_goal = 0;
  std::vector<Player> players;
  std::optional<int> holder;
  std::optional<Flight> flight;
  bool dropped_to_pass = false;  // whether the quarterback has looked to throw
  bool caught = false;
  // Set by the whistle.
  Outcome outcome = Outcome::kUnknown;
  double gain = 0;

  bool over() const { return outcome != Outcome::kUnknown; }
  std::optional<int> Find(std::string_view role) const;
  Vec2 BallPosition() const;

  // Who is running with the ball, if anyone: not a quarterback who may still pass or hand off.
  std::optional<int> Runner() const;
};

bool IsLineman(std::string_view role);

State LineUp(const std::vector<Starter>& offense, const std::vector<Starter>& defense,
             double yards_to_goal);

PerceptualState Perceive(const State& state);

}  // namespace filmroom::rush
