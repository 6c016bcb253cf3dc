#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/base/gaussian2d.h"
#include "data/base/vec2.h"
#include "data/model/activity.h"
#include "data/model/chances.h"
#include "data/model/defense.h"
#include "data/model/event.h"
#include "data/model/goal.h"
#include "data/model/percept.h"
#include "data/model/role.h"

namespace filmroom {

enum class Direction { kUnknown, kLeft, kRight };
constexpr auto NamesOf(Direction /*tag*/) {
  return std::to_array<std::string_view>({"", "left", "right"});
}

// To the offense's left or right.
enum class Flank { kUnknown, kLeft, kMiddle, kRight };
constexpr auto NamesOf(Flank /*tag*/) {
  return std::to_array<std::string_view>({"", "left", "middle", "right"});
}

enum class Backfield { kUnknown, kUnderCenter, kShotgun, kPistol };
constexpr auto NamesOf(Backfield /*tag*/) {
  return std::to_array<std::string_view>({"", "under_center", "shotgun", "pistol"});
}

enum class PlayType { kUnknown, kRun, kPass, kKick };
constexpr auto NamesOf(PlayType /*tag*/) {
  return std::to_array<std::string_view>({"", "run", "pass", "kick"});
}

enum class Kick { kUnknown, kKickoff, kPunt, kFieldGoal, kTry };
constexpr auto NamesOf(Kick /*tag*/) {
  return std::to_array<std::string_view>({"", "kickoff", "punt", "field_goal", "try"});
}

// Where the ball was spotted and which way the offense faced.
struct Scrimmage {
  Vec2 spot;  // on the field
  Direction direction = Direction::kUnknown;

  // The offense's frame has x to its right and y downfield.
  Vec2 OffenseFromField(Vec2 on_field) const {
    return sign() * Vec2{spot.y - on_field.y, on_field.x - spot.x};
  }
  static Covariance2d OffenseCovariance(const Covariance2d& on_field) {
    return {on_field.yy, -on_field.xy, on_field.xx};
  }
  Vec2 FieldFromOffense(Vec2 position) const {
    return spot + sign() * Vec2{position.y, -position.x};
  }
  double sign() const { return direction == Direction::kLeft ? -1 : 1; }

  friend bool operator==(const Scrimmage&, const Scrimmage&) = default;
};

// How the offense lined up.
struct Formation {
  std::string name;       // "gun trips right, 3x1"
  std::string personnel;  // backs, then tight ends: "11"
  std::string receivers;  // left by right: "1x3"
  Backfield backfield = Backfield::kUnknown;
  Flank strength = Flank::kUnknown;
  std::string motion;  // the id of the man in motion

  friend bool operator==(const Formation&, const Formation&) = default;
};

// What the offense ran.
struct PlayCall {
  PlayType type = PlayType::kUnknown;
  Flank side = Flank::kUnknown;
  std::string gap;     // runs: "A" to "D"
  std::string scheme;  // runs: a name from the run schemes file
  std::optional<bool> play_action;
  Flank rollout = Flank::kUnknown;
  std::string pass_zone;    // "short left"
  std::string to_strength;  // "strong" or "weak"
  std::string to_field;     // "field" or "boundary"
  Kick kick = Kick::kUnknown;

  friend bool operator==(const PlayCall&, const PlayCall&) = default;
};

struct PlayerChart {
  std::string player;
  Side side = Side::kUnknown;
  std::string role;
  std::string route;
  std::optional<double> route_depth_yd;
  std::string route_break;  // "in", "out", "back" or "none"
  Goal goal;
  std::vector<ActivityInterval> activities;
  std::optional<double> pace_yd_per_s;  // the speed that he works up to, if his goal has him run
  std::string jersey;                   // his number, if a person has typed it
  bool inferred = false;   // whether his place at the snap was not seen, but worked out
  DefenderChart defender;  // empty for the offense

  bool on_offensive_line() const { return IsOffensiveLineRole(role); }

  friend bool operator==(const PlayerChart&, const PlayerChart&) = default;
};

// How sure a label is, from 0 to 1.
struct Confidence {
  std::string label;   // the name of its column in the exported tables
  std::string player;  // empty for a label of the whole play
  double value = 0;

  friend bool operator==(const Confidence&, const Confidence&) = default;
};

// Everything that an analyst would write down about a play. Empty members are unknown.
struct Chart {
  std::optional<double> snap_s;
  std::optional<double> end_s;
  Scrimmage scrimmage;
  std::optional<double> yards_to_goal;
  Flank hash = Flank::kUnknown;
  Formation formation;
  Front front;
  PlayCall call;
  Outcome outcome = Outcome::kUnknown;
  std::optional<double> gain;
  std::string carrier;
  std::vector<PlayerChart> players;
  std::vector<Event> events;
  std::vector<Confidence> confidences;
  Chances chances;

  friend bool operator==(const Chart&, const Chart&) = default;
};

// Who ran with the ball or was thrown it, caught or not. Empty for a sack.
inline std::string BallPlayerOf(const Chart& chart) {
  for (const Event& event : chart.events) {
    if (event.kind == EventKind::kThrow) return event.player;
  }
  return chart.carrier;
}

}  // namespace filmroom
