#pragma once

// An eight-player football simulator in discrete time, built to the published description of Rush
// 2008 (Li et al. 2009, section 2).

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>

#include "sim_bridge/playbook/action.h"
#include "sim_bridge/rush/defender.h"
#include "sim_bridge/rush/defense.h"
#include "sim_bridge/rush/instruction_follower.h"
#include "sim_bridge/rush/rules.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// Runs one play, a tick at a time. The caller controls the offense, and optionally any defenders.
// The same formation, defense, seed and actions give the same play.
class Simulator {
 public:
  // A play that has not ended by this tick is blown dead.
  static constexpr int kMaxTicks = 200;

  Simulator(const Rules& rules, const std::vector<Starter>& offense, Defense defense,
            double yards_to_goal, uint32_t seed);

  // Sets the instruction that an offensive player follows whenever he is given no action. Call it
  // before the snap.
  void Instruct(int player, const Instruction& instruction);

  // `actions` has an entry for each offensive player, and optionally for the defenders after them.
  // With no action, an offensive player follows his instruction or stands, and a defender does his
  // duty. The play must not be over.
  void Step(std::span<const std::optional<Action>> actions);

  const State& state() const { return state_; }

 private:
  int offense_size() const {
    return static_cast<int>(state_.players.size() - defense_.duties.size());
  }
  std::vector<MotorCommand> MotorCommands(std::span<const std::optional<Action>> actions);
  MotorCommand CommandFor(int player, const std::optional<Action>& action);
  void Move(std::span<const MotorCommand> commands);
  // `driven_yd` is how far the carrier goes on as he is brought down.
  void BlowDead(double driven_yd = 0);

  State state_;
  std::deque<State> recent_;  // recent states, oldest first, for the defense's reaction delay
  Defense defense_;
  std::vector<Defender> defenders_;
  std::map<int, InstructionFollower> followers_;
  Rng rng_;
};

}  // namespace filmroom::rush
