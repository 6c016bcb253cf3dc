#pragma once

// Improves a play by hill climbing on paired rollouts with common random numbers. Li et al. (2009),
// section 6, propose refining learned plays in the simulator.

#include <cstdint>
#include <string>
#include <vector>

#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/rush_play.h"
#include "sim_bridge/rollout/ranking.h"
#include "sim_bridge/rush/rules.h"

namespace filmroom::sim_bridge {

struct TuneOptions {
  uint32_t seed = 1;
  int rounds = 2;  // passes through all the allowed changes
};

struct Tuning {
  RushPlay play;
  std::vector<std::string> repairs;  // each a fault that was found, and what was done about it
  // These are from rollouts with a seed that the search did not use.
  PlayRecord filmed;
  PlayRecord tuned;
  Estimate added_yd;
};

// Adapts the numbers in the goals of those who handle the ball, and repairs faults that recur. The
// play stays recognizable: a distance moves by at most 2 yd or a third, a count by at most 0.8 s,
// and at most two repairs are made, each turning one leg by 45 degrees or reordering the reads.
Tuning Tune(const RushPlay& filmed, const learner::Knowledge& knowledge, const rush::Rules& rules,
            const TuneOptions& options = {});

}  // namespace filmroom::sim_bridge
