#pragma once

// What happens when players meet.

#include <span>

#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// Starts and ends blocks. `efforts` has one for each player.
void Block(std::span<const Effort> efforts, State& state, Dice& dice);

// The velocity of two men in a block, who move as one.
Vec2 BlockVelocity(int blocker, int defender, std::span<const Effort> efforts, const State& state);

// A defender within reach tries to knock a receiver off his stride. Returns whether he tried.
bool Jam(Player& defender, Player& receiver, int tick, Dice& dice);

// Whether anyone brings down the player who has the ball.
bool Tackle(State& state, Dice& dice);

}  // namespace filmroom::rush
