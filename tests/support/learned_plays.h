#pragma once

// Skills learned from the scripted plays, and Rush to run them in.

#include <string>
#include <vector>

#include "data/model/play.h"
#include "data/model/rollout.h"
#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/rush_play.h"
#include "sim_bridge/rush/rules.h"

namespace filmroom {

const rush::Rules& StockRules();
const learner::Knowledge& ShippedKnowledge();

// Fails the test if a goal is left unexplained.
learner::Knowledge LearnedFrom(const Play& play);

// Maps the play to Rush. PlayerOf finds a filmed player in the result.
sim_bridge::RushPlay InRush(const Play& play);
sim_bridge::RushPlayer& PlayerOf(sim_bridge::RushPlay& play, const std::string& filmed_player);

// Returns one rollout against each defense.
std::vector<Rollout> RollOutAgainstEachDefense(const sim_bridge::RushPlay& play,
                                               const learner::Knowledge& knowledge,
                                               const rush::Rules& rules = StockRules());

const std::vector<Vec2>& PathOf(const Rollout& rollout, const std::string& player);

}  // namespace filmroom
