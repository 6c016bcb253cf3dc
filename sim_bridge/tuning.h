#pragma once

// Improving a play by playing it (Li et al., section 6).

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/rush_play.h"
#include "sim_bridge/rush/rules.h"

namespace filmroom::sim_bridge {

struct TuneOptions {
  uint32_t seed = 1;
  int rounds = 2;  // through all of the changes that it may make
};

inline constexpr double kInterceptionYd = -20;  // what one counts as: about half a punt

// A mean, and half the width of its 95% confidence interval.
struct Estimate {
  double mean = 0;
  double margin = 0;
};

// Of independent samples, by Student's t. Fewer than two have an infinite margin.
Estimate EstimateMean(std::span<const double> samples);

struct Tuning {
  RushPlay play;
  std::vector<std::string> repairs;  // each a fault that was found, and what was done about it
  // Yards a play, on rollouts whose seed the search did not see.
  double filmed_gain_yd = 0;
  Estimate added_yd;
};

// Adapts the numbers in the goals of those who handle the ball, and repairs faults that recur. The
// play stays recognisable: a distance moves by at most 2 yd or a third, a count by at most 0.8 s,
// and at most two repairs are made, each turning one leg by 45 degrees or reordering the reads.
Tuning Tune(const RushPlay& filmed, const learner::Knowledge& knowledge, const rush::Rules& rules,
            const TuneOptions& options = {});

}  // namespace filmroom::sim_bridge
