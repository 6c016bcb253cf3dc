#pragma once

// Carries out the offense's actions: running, blocking and taking the ball.

#include "sim_bridge/playbook/action.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// Turns an action into a motor command. An impossible action, such as a throw without the ball,
// makes the player stand still.
MotorCommand CarryOut(const Action& action, const State& state, int player);

// The speed at which a player runs an action's course.
double PaceOf(const Action& action, const Player& player);

}  // namespace filmroom::rush
