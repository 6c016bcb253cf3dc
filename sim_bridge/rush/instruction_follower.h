#pragma once

// Waypoint following, for players who have an instruction and no goal.

#include <cstddef>

#include "sim_bridge/playbook/action.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// Follows one player's instruction through a play.
class InstructionFollower {
 public:
  InstructionFollower(Instruction instruction, Vec2 start)
      : instruction_(std::move(instruction)), start_(start) {}

  // Returns the player's action for this tick. A player who has the ball runs with it, unless he is
  // told to give it up.
  Action Next(const State& state, int player);

 private:
  Instruction instruction_;
  Vec2 start_;
  size_t reached_ = 0;  // the number of waypoints passed
};

}  // namespace filmroom::rush
