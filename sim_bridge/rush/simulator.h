#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>

#include "sim_bridge/rush/action.h"
#include "sim_bridge/rush/defense.h"
#include "sim_bridge/rush/instruction.h"
#include "sim_bridge/rush/rules.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// Runs one play, a tick at a time. The caller plays the offense, and any defenders that it likes.
// The same formation, defense, seed and orders give the same play.
class Simulator {
 public:
  // A play that has not ended by this tick is blown dead.
  static constexpr int kLastTick = 200;

  Simulator(const Rules& rules, const std::vector<Starter>& offense, Defense defense,
            double yards_to_goal, uint32_t seed);

  // Before the snap: an offensive starter is to follow this whenever he is given no action.
  void Instruct(int player, const Instruction& instruction);

  // An entry for each offensive starter, and then perhaps for the defenders. With no action, an
  // offensive player follows his instruction or stands, and a defender does his duty.
  // The play must not be over.
  void Step(std::span<const std::optional<Action>> actions);

  const State& state() const { return state_; }

 private:
  int offense_size() const {
    return static_cast<int>(state_.players.size() - defense_.duties.size());
  }
  std::vector<Effort> Efforts(std::span<const std::optional<Action>> actions);
  void Move(std::span<const Effort> efforts);
  void BlowDead();

  State state_;
  std::deque<State> recent_;  // what the defense has yet to react to, oldest first
  Defense defense_;
  std::map<int, Follower> followers_;
  Dice dice_;
};

}  // namespace filmroom::rush
