#pragma once

// What can drive a player of either side: a case base, a skill, a script, a person, or chance.
// A driver serves one player for one down.

#include <cstdint>

#include "learner/skills/knowledge.h"
#include "sim_bridge/down.h"
#include "sim_bridge/teammates/teammate.h"

namespace filmroom::sim_bridge {

// The teammate must outlive the driver, and does not change while he plays.
Driver ByCases(const Teammate& teammate);

// A defender leaves either of these to chase a runner. The knowledge must outlive the driver.
Driver BySkill(const Goal& goal, const learner::Knowledge& knowledge);
Driver ByScript(const rush::Instruction& script);

// Does whatever a person has last put in `keys`, which must outlive the driver.
Driver ByHand(const Choice& keys);

// Takes a stride and a deed at random every half second.
Driver AtRandom(uint32_t seed);

}  // namespace filmroom::sim_bridge
