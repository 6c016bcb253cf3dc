#pragma once

// Drivers that control a player of either side: by cases, by a skill, by a script, by keyboard or
// at random. A driver serves one player for one down.

#include <cstdint>

#include "learner/skills/knowledge.h"
#include "sim_bridge/rollout/down.h"
#include "sim_bridge/teammates/teammate.h"

namespace filmroom::sim_bridge {

// The teammate must outlive the driver, and does not change while he plays.
Driver ByCases(const Teammate& teammate);

// With either of these drivers, a defender goes back to Rush's own pursuit once there is a runner.
// The knowledge must outlive the driver.
Driver BySkill(const Goal& goal, const learner::Knowledge& knowledge);
Driver ByScript(const rush::Instruction& script);

// Follows the latest value of `keys`, which must outlive the driver.
Driver ByKeyboard(const PlayerInput& keys);

// Picks a random stride and action kind every half second.
Driver AtRandom(uint32_t seed);

}  // namespace filmroom::sim_bridge
