#pragma once

// The ball in the air.

#include <span>

#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// The holder gives up the ball as his effort says, if it does.
void Release(const Effort& effort, State& state, Dice& dice);

// Aims the ball for one more tick, and in the last few turns its target's effort to meeting it.
void FollowFlight(std::span<Effort> efforts, State& state);

// The ball comes down: it is caught, or the play is over.
void Land(State& state, Dice& dice);

}  // namespace filmroom::rush
