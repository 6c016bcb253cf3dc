#pragma once

// Rush's own defense: it lines up, and chooses each defender's action by rule.

#include <string>
#include <vector>

#include "sim_bridge/rush/rules.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// One defensive play, lined up against one offense.
struct Defense {
  std::string formation;
  std::string play;
  std::vector<Starter> starters;
  std::vector<Duty> duties;  // one for each starter
};

Defense CallDefense(const Rules& rules, int formation, int play,
                    const std::vector<Starter>& offense, double yards_to_goal);

// `seen` is the state a few ticks ago, which models the defender's reaction time.
Action ActionByDuty(const Duty& duty, const Player& defender, const State& seen);

}  // namespace filmroom::rush
