#pragma once

// Blocks, jams and tackles, each decided by chance and by the two players' strength.

#include <optional>
#include <span>

#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// In each tick, a man in a block takes on this share of the block's velocity.
inline constexpr double kBlockVelocityShare = 0.7;

// The free defender whom a blocker could take on from where he stands, if there is one.
std::optional<int> DefenderInReach(const Player& blocker, const State& state);

// Starts and ends blocks. `commands` has one entry for each player.
void Block(std::span<const MotorCommand> commands, State& state, Rng& rng);

// The velocity of two men in a block, who move as one.
Vec2 BlockVelocity(int blocker, int defender, std::span<const MotorCommand> commands,
                   const State& state);

// A defender within reach tries to knock a receiver off his stride. Returns whether he tried.
bool Jam(Player& defender, Player& receiver, int tick, Rng& rng);

// If anyone brings down the player who has the ball, returns how far he goes on while it happens.
std::optional<double> Tackle(State& state, Rng& rng);

}  // namespace filmroom::rush
