#pragma once

#include <cstdint>
#include <deque>
#include <random>
#include <span>

#include "sim_bridge/rush/action.h"
#include "sim_bridge/rush/defense.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::rush {

// Runs one play, a tick at a time. The caller plays the offense, and the simulator the defense.
// The same formation, defense, seed and actions give the same play.
class Simulator {
 public:
  // A play that has not ended by this tick is blown dead.
  static constexpr int kLastTick = 200;

  Simulator(const std::vector<Starter>& offense, Defense defense, double yards_to_goal,
            uint32_t seed);

  // One action for each offensive starter. The play must not be over.
  void Step(std::span<const Action> actions);

  const State& state() const { return state_; }

 private:
  bool Chance(double chance);
  double Spread(double most);

  void FollowFlight(Flight& flight, std::span<Effort> efforts) const;
  void Release(int passer, const Activity& activity);
  void Block(std::span<const Effort> efforts);
  void Move(std::span<const Effort> efforts);
  void Land(const Flight& flight);
  void Tackle(int holder);
  void BlowDead(int holder);

  State state_;
  std::deque<State> recent_;  // what the defense has yet to react to, oldest first
  Defense defense_;
  std::mt19937 dice_;
};

}  // namespace filmroom::rush
