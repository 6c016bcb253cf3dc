#pragma once

// Reading a goal's arguments as a course, and rewriting plays.

#include "data/model/goal.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// The nearest that a destination and a behaviour come to the goal, for a host with no skills.
// Waits, fakes and the progression are lost.
rush::Instruction InstructionFor(const Goal& goal);

// The play with its goals removed, so that it runs by its instructions.
RushPlay ByInstructions(RushPlay play);

// The play flipped left for right.
RushPlay Mirrored(RushPlay play);

// In yards to one decimal place, as a play file gives it.
Vec2 InTenths(Vec2 yards);

}  // namespace filmroom::sim_bridge
