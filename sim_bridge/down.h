#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "data/model/rollout.h"
#include "sim_bridge/playbook/rush_play.h"
#include "sim_bridge/rush/simulator.h"

namespace filmroom::sim_bridge {

// A defense of the rules, by its numbers, and the seed of the play's luck.
struct Matchup {
  int formation = 0;
  int call = 0;
  uint32_t luck = 0;
};

class Down;

// Gives each of a play's players an action for the tick, or leaves him to his instruction.
using Controller = std::function<std::vector<std::optional<rush::Action>>(PerceptualState)>;

// Chooses one player's action for a tick. With none, he does what he would have done anyway.
using Driver = std::function<std::optional<rush::Action>(const Down&, int player)>;

// One run of a play in Rush, a tick at a time. Any player of either side can be given a driver.
class Down {
 public:
  // The play must outlive it.
  Down(const RushPlay& play, Controller controller, const rush::Rules& rules,
       const Matchup& matchup);

  void Drive(int player, Driver driver) { drivers_[player] = std::move(driver); }

  // The play must not be over.
  void Step();
  Rollout Finish();

  const RushPlay& play() const { return play_; }
  uint32_t luck() const { return luck_; }
  const rush::State& state() const { return simulator_.state(); }
  // From the snap to now, with what each player was doing.
  const std::vector<PerceptualState>& history() const { return history_; }

 private:
  void Witness();

  const RushPlay& play_;
  Controller controller_;
  uint32_t luck_;
  rush::Defense defense_;
  rush::Simulator simulator_;
  std::map<int, Driver> drivers_;
  std::vector<PerceptualState> history_;
};

}  // namespace filmroom::sim_bridge
