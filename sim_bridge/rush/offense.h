#pragma once

#include "sim_bridge/rush/action.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// What a player tries to do in one tick.
struct Effort {
  Vec2 velocity;
  // kHandOff, kPitch or kThrow means that the ball leaves him now, for the partner.
  Activity activity;
  bool blocks = false;  // whether he takes on a defender within reach
};

// Turns an action into an effort. One that is impossible, such as a throw without the ball, is
// standing still.
Effort CarryOut(const Action& action, const State& state, int player);

}  // namespace filmroom::rush
