#pragma once

// Carries out handoffs, pitches, fakes and throws.

#include "sim_bridge/playbook/action.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// Returns the motor command of a player who holds the ball in order to hand, pitch or throw it.
MotorCommand HandleBall(const Action& action, const State& state, const Player& passer);

}  // namespace filmroom::rush
