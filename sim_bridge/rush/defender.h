#pragma once

// Carries out a defender's actions: the pass rush, man and zone coverage, run fits and pursuit.

#include <optional>

#include "sim_bridge/playbook/action.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// A man defender who plays this near the line jams his receiver.
inline constexpr double kPressYd = 1;

// One defender through one play. No two read a play equally fast or take the same angle, and those
// differences make both the losses and the long gains.
class Defender {
 public:
  explicit Defender(Rng& rng);

  // The desired velocity of a defender who sees everything at once, and has no errors of his own.
  static Vec2 IdealVelocity(const Action& action, const Player& self, const State& now);

  // Returns his desired velocity. `seen` is the state a reaction time ago.
  Vec2 CarryOut(const Action& chosen, const Player& self, const State& seen, const State& now);

  // The receiver whom he is waiting to jam, if he has not yet.
  std::optional<int> Pressing(const State& state) const;
  void EndPress() { has_pressed_ = true; }

 private:
  Defender() = default;

  Vec2 Steer(const Action& action, const Player& self, const State& seen, const State& now) const;

  // He keeps to his job for a moment after the ball is committed, since his eyes are elsewhere.
  const Action& Notice(const Action& chosen, const Player& self, const State& seen);

  int read_ticks_ = 0;     // how much slower than the quickest he is to find the ball
  double lead_share_ = 1;  // 1 for a perfect angle of pursuit
  double slack_yd_ = 0;    // how loosely he covers
  Vec2 drift_;             // how far he misses his landmark
  Action job_;             // his latest action other than pursuit
  std::optional<int> pursues_at_tick_;
  bool has_pressed_ = false;
};

}  // namespace filmroom::rush
