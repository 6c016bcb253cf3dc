#pragma once

#include "sim_bridge/rush/action.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// The effort of a player who holds the ball in order to hand, pitch or throw it.
Effort HandleBall(const Action& action, const State& state, const Player& passer);

}  // namespace filmroom::rush
