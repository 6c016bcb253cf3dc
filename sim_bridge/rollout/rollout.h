#pragma once

// Monte Carlo rollouts of a play against Rush's defenses.

#include <cstdint>
#include <functional>

#include "data/model/rollout.h"
#include "learner/skills/knowledge.h"
#include "sim_bridge/rollout/down.h"

namespace filmroom::sim_bridge {

inline constexpr int kDefenses = rush::kDefensiveFormations * rush::kPlaysPerFormation;

// Run number `run` faces defensive formation `run` mod 4, and any 32 runs in a row face all the
// defenses. The simulator's seed is derived from `seed`, the run and the play's name.
Matchup MatchupFor(const RushPlay& play, int run, uint32_t seed);

// Returns a controller that pursues each player's goal by the skills. The knowledge must outlive
// it.
Controller BySkills(const RushPlay& play, const learner::Knowledge& knowledge);

// Gives drivers to some of the players, before the snap.
using Lineup = std::function<void(Down&)>;

Rollout RollOut(const RushPlay& play, const learner::Knowledge& knowledge, const rush::Rules& rules,
                const Matchup& matchup, const Lineup& lineup = {});

inline Rollout RollOut(const RushPlay& play, const learner::Knowledge& knowledge,
                       const rush::Rules& rules, int run, uint32_t seed) {
  return RollOut(play, knowledge, rules, MatchupFor(play, run, seed));
}

inline Rollout RollOut(const RushPlay& play, const Controller& controller, const rush::Rules& rules,
                       int run, uint32_t seed) {
  return Down(play, controller, rules, MatchupFor(play, run, seed)).Finish();
}

}  // namespace filmroom::sim_bridge
