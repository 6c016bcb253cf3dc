#pragma once

#include "sim_bridge/rush/action.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// Turns an action into an effort. One that is impossible, such as a throw without the ball, is
// standing still.
Effort CarryOut(const Action& action, const State& state, int player);

// The speed at which a player runs an action's course.
double PaceOf(const Action& action, const Player& player);

}  // namespace filmroom::rush
