#pragma once

// Validates goals and skills, whose mistakes would otherwise show only as a play that runs badly.

#include <string>

#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// Throws InputError, naming `file`, for a percept that Rush does not give, an action that it does
// not have, or an action's variable that nothing binds.
void CheckKnowledge(const learner::Knowledge& knowledge, const std::string& file,
                    Side side = Side::kOffense);

// Why a player's goal cannot be run; empty if it can. An argument's kind is known by the name of
// its variable in the concept's head, as docs/skills.md lists.
std::string FaultInGoal(const RushPlayer& player, const RushPlay& play,
                        const learner::Knowledge& knowledge);
std::string FaultInGoal(const RushPlayer& defender, const RushDefense& defense,
                        const learner::Knowledge& knowledge);

}  // namespace filmroom::sim_bridge
