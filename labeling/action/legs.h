#pragma once

// Piecewise-linear fitting of a path by two compass legs, with an exhaustive search for the turn.

#include "data/model/activity.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// A path as a coach would draw it: one way, then another.
struct TwoLegs {
  Heading first = Heading::kN;
  int turn_tick = 0;
  Heading second = Heading::kN;  // kStop for a player who settles
};

// The two legs nearest to the player's path between the ticks, which must be at least two apart.
TwoLegs FitTwoLegs(const Actor& player, int from_tick, int to_tick);

// The heading from one tick's position to another's; `otherwise` if he barely moves.
Heading HeadingBetween(const Actor& player, int from_tick, int to_tick, Heading otherwise);

}  // namespace filmroom::labeling
