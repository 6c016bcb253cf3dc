#pragma once

#include <cstddef>

#include "sim_bridge/rush/action.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// Follows one player's instruction through a play.
class Follower {
 public:
  Follower(Instruction instruction, Vec2 start)
      : instruction_(std::move(instruction)), start_(start) {}

  // His action for this tick. Whoever has the ball and is not told to give it up runs with it.
  Action Next(const State& state, int player);

 private:
  Instruction instruction_;
  Vec2 start_;
  size_t reached_ = 0;  // of the points
};

}  // namespace filmroom::rush
