#pragma once

// Learning skills from a filmed play, and running them in Rush.

#include <cstdint>
#include <vector>

#include "data/model/play.h"
#include "data/model/rollout.h"
#include "learner/skills/knowledge.h"
#include "learner/skills/learning.h"
#include "sim_bridge/mapping.h"

namespace filmroom::sim_bridge {

// Learns from the goal of each offensive player, and returns those that could not be explained.
std::vector<learner::UnexplainedGoal> LearnFromPlay(const Play& play,
                                                    learner::Knowledge& knowledge);

// Runs the play by its players' skills. Run number `run` faces defensive formation `run` mod 4.
Rollout RollOut(const RushPlay& play, const learner::Knowledge& knowledge, int run, uint32_t seed);

}  // namespace filmroom::sim_bridge
