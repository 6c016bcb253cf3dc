#pragma once

// Converts goals to Rush instructions (waypoints and a final action), and mirrors plays.

#include "data/model/goal.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// Approximates a goal by waypoints and a final action, for a host with no skills. Waits, fakes and
// the progression are lost.
rush::Instruction InstructionFor(const Goal& goal);

// The play with its goals removed, so that it runs by its instructions.
RushPlay ByInstructions(RushPlay play);

// The play flipped left for right.
RushPlay Mirrored(RushPlay play);

// Rounds to a tenth of a yard, which is the precision of a play file.
Vec2 RoundToTenths(Vec2 yards);

}  // namespace filmroom::sim_bridge
