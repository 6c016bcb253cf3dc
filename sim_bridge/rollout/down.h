#pragma once

// Steps the Rush simulator through one play, and records every state.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "data/model/rollout.h"
#include "sim_bridge/playbook/rush_play.h"
#include "sim_bridge/playbook/team.h"
#include "sim_bridge/rush/simulator.h"

namespace filmroom::sim_bridge {

// A filmed defense, lined up against the play at hand, and the skills that drive it.
struct LearnedDefense {
  RushDefense call;
  const learner::Knowledge* knowledge = nullptr;  // which must outlive the down
};

// The indices of a defensive formation and call in the rules, and the simulator's random seed.
struct Matchup {
  int formation = 0;
  int call = 0;
  uint32_t seed = 0;
  std::optional<LearnedDefense> learned;  // if set, it takes the place of that call
};

class Down;

// Gives each of a play's players an action for the tick, or leaves him to his instruction.
using Controller = std::function<std::vector<std::optional<rush::Action>>(PerceptualState)>;

// Chooses one player's action for a tick. If it returns none, the player acts as he would without a
// driver.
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
  uint32_t seed() const { return seed_; }
  const rush::State& state() const { return simulator_.state(); }
  // Every state since the snap, with each player's activity.
  const std::vector<PerceptualState>& history() const { return history_; }

 private:
  void RecordState();

  const RushPlay& play_;
  Controller controller_;
  uint32_t seed_;
  rush::Defense defense_;
  rush::Simulator simulator_;
  std::optional<Team> defenders_;        // for a learned defense
  std::vector<std::string> filmed_ids_;  // by player; empty for one who was not filmed
  std::map<int, Driver> drivers_;
  std::vector<PerceptualState> history_;
};

}  // namespace filmroom::sim_bridge
