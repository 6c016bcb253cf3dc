#pragma once

// Passes and pitches: the release, the flight and the catch.

#include <span>

#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// The flight of a pitch or a throw that leaves now, without its error. It leads the receiver by his
// present velocity.
Flight AimFlight(const MotorCommand& command, const State& state);

// Hands off, pitches or throws the ball, if the holder's command says to.
void ReleaseBall(const MotorCommand& command, State& state, Rng& rng);

// Updates the ball's aim point for this tick. In the last few ticks it also steers the receiver to
// the ball.
void FollowFlight(std::span<MotorCommand> commands, State& state);

// Ends the flight: the ball is caught, or the play is over.
void ResolveCatch(State& state, Rng& rng);

}  // namespace filmroom::rush
