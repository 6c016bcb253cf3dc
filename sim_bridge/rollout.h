#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "data/model/rollout.h"
#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/rush_play.h"
#include "sim_bridge/rush/rules.h"

namespace filmroom::sim_bridge {

inline constexpr int kDefenses = rush::kDefensiveFormations * rush::kPlaysAFormation;

// Gives each of a play's players an action for the tick, or leaves him to his instruction.
using Controller = std::function<std::vector<std::optional<rush::Action>>(PerceptualState)>;

// Run number `run` faces defensive formation `run` mod 4, and any 32 runs in a row face all the
// defenses. Its luck follows from the seed, the run and the play's name.
Rollout RollOut(const RushPlay& play, const Controller& controller, const rush::Rules& rules,
                int run, uint32_t seed);

// The same, with each player who has a goal pursuing it by the skills.
Rollout RollOut(const RushPlay& play, const learner::Knowledge& knowledge, const rush::Rules& rules,
                int run, uint32_t seed);

// A defense of the rules, by its numbers, and the seed of the play's luck.
struct Matchup {
  int formation = 0;
  int call = 0;
  uint32_t luck = 0;
};

Rollout RollOut(const RushPlay& play, const learner::Knowledge& knowledge, const rush::Rules& rules,
                const Matchup& matchup);

}  // namespace filmroom::sim_bridge
