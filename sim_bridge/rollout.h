#pragma once

#include <cstdint>
#include <functional>

#include "data/model/rollout.h"
#include "learner/skills/knowledge.h"
#include "sim_bridge/down.h"

namespace filmroom::sim_bridge {

inline constexpr int kDefenses = rush::kDefensiveFormations * rush::kPlaysAFormation;

// Run number `run` faces defensive formation `run` mod 4, and any 32 runs in a row face all the
// defenses. Its luck follows from the seed, the run and the play's name.
Matchup MatchupFor(const RushPlay& play, int run, uint32_t seed);

// Has each player who has a goal pursue it by the skills, which must outlive it.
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
