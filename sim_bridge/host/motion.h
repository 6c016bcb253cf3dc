#pragma once

// Turns one side's actions into velocities and targets, by the code that moves Rush's players.

#include <filmroom/playbook.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim_bridge/host/play_observer.h"
#include "sim_bridge/playbook/action.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::game {

// What one player does in a frame.
struct PlayerStep {
  int player = 0;  // an index into the frame
  rush::Action action;
  Motion motion;
  bool release = false;
  double flight_s = 0;
};

// Plans one side's movement through one play. It remembers the blocks that are under way, and where
// the pass was aimed.
class MotionPlanner {
 public:
  // Completes steps that have a player and the action that his skills chose. An action is replaced
  // after a turnover, and if it needs a ball that he does not have.
  void Plan(const PlayObserver& observer, std::vector<PlayerStep>& steps);

 private:
  struct Pass {
    std::string receiver;
    Vec2 aim;
  };

  void HoldBlocks(rush::State& state) const;
  // Returns, by player, the velocity of the block that he is in.
  std::vector<std::optional<Vec2>> UpdateBlocks(rush::State& state,
                                                std::vector<rush::MotorCommand>& commands);
  void AimRelease(const rush::State& state, std::vector<rush::MotorCommand> commands,
                  PlayerStep& step);
  void RunToPass(const PlayObserver& observer, const rush::Player& receiver, Motion& motion) const;

  std::map<std::string, std::string> blocks_;  // each blocker's man, by role
  std::optional<Pass> pass_;
};

}  // namespace filmroom::game
