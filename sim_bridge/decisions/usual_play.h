#pragma once

// Puts each player's usual place and goal together into one play for Rush.

#include <optional>
#include <span>
#include <string>

#include "sim_bridge/decisions/usual_goal.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// The repeats that show what a player is meant to do. Most players do as in the commoner of run and
// pass. One who ever gets the ball does as he does in that kind of play, since in the other he is
// charted as a blocker.
Downs DownsThatShow(const Downs& repeats, size_t player);

// There must be a repeat. The filmed roles in `reads` are kept among the eight, as far as there are
// places. Empty if the offense cannot be mapped.
std::optional<RushPlay> UsualPlay(const Downs& repeats, std::span<const std::string> reads);

}  // namespace filmroom::sim_bridge
