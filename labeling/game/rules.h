#pragma once

// The state of a game before a snap, and the rules of downs and penalties. Nothing here is
// uncertain.

#include <optional>

#include "data/model/field.h"

namespace filmroom::labeling {

inline constexpr int kYardsForFirstDown = 10;

enum class SnapType { kDown, kTry, kKickoff };

// Who puts the ball in play, and where. A try or a kickoff has no spot of its own.
struct Placement {
  SnapType type = SnapType::kDown;
  int team = 0;
  bool rightward = false;
  int yards_to_goal = 0;

  // Whether both have the teams at the same ends of the field.
  bool HasEndsOf(const Placement& other) const {
    return (team == other.team) == (rightward == other.rightward);
  }

  friend bool operator==(const Placement&, const Placement&) = default;
};

struct Situation {
  Placement ball;
  int down = 0;  // 0 for a try or a kickoff
  int distance = 0;

  friend bool operator==(const Situation&, const Situation&) = default;
};

Situation FirstDown(const Placement& ball);

// The same team's next down. Empty if it scores, is downed in its own end zone, or runs out of
// downs.
std::optional<Situation> AfterGain(const Situation& before, int gain_yd, const Field& field);

// The yards that a penalty really moves the ball, which is at most half the way to the goal line.
// Those against the offense are negative.
int EnforcedYards(int yards_to_goal, int penalty_yd, const Field& field);

// The down is played again, unless the penalty gives a first down.
Situation AfterPenalty(const Situation& before, int enforced_yd, bool automatic_first_down);

}  // namespace filmroom::labeling
