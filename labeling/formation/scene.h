#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "data/base/statistics.h"
#include "data/model/chart.h"
#include "data/model/recording.h"
#include "labeling/formation/offensive_line.h"

namespace filmroom::labeling {

// What a player is by his alignment.
enum class Unit {
  kQuarterback,
  kLineman,
  kBack,
  kTightEnd,
  kWing,
  kReceiver,
  kDefensiveLine,
  kLinebacker,
  kSecondary,
};

struct Actor {
  std::string id;
  Side side = Side::kUnknown;
  Unit unit = Unit::kReceiver;
  std::string role;
  Vec2 velocity_at_snap;
  Covariance2d covariance_at_snap;
  std::vector<Vec2> path;      // one point a tick from the snap
  std::vector<bool> observed;  // likewise

  Vec2 At(int tick) const { return path[std::clamp(tick, 0, Count(path) - 1)]; }
  Vec2 Velocity(int tick) const;
  Vec2 Acceleration(int tick) const;
  bool eligible() const { return side == Side::kOffense && unit != Unit::kLineman; }
};

// A play from the snap on, in the offense's frame, with every player's role.
struct Scene {
  double snap_s = 0;
  int last_tick = 0;
  Scrimmage scrimmage;
  double left_sideline = 0;  // lateral yards
  double right_sideline = 0;
  std::optional<double> yards_to_goal;
  std::vector<Actor> actors;
  std::vector<Vec2> ball;          // empty without a ball track
  std::vector<FieldOfView> views;  // one a tick, for film alone

  double TimeOf(int tick) const { return snap_s + tick * kTickS; }
  int TickOf(double time_s) const { return Round((time_s - snap_s) / kTickS); }

  std::vector<const Actor*> On(Side side) const;
  std::vector<const Actor*> In(Unit unit) const;
  std::vector<const Actor*> Eligible() const;
  const Actor* Quarterback() const;  // null if he is not seen
};

// A play is followed for at most this long.
inline constexpr int kMaxPlayTicks = 250;

Scene SetScene(const Recording& recording, const OffensiveLine& line, double snap_s);

}  // namespace filmroom::labeling
