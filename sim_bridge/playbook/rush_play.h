#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/model/goal.h"
#include "sim_bridge/rush/action.h"

namespace filmroom::sim_bridge {

struct RushPlayer {
  rush::Starter starter;
  Goal goal;  // in terms of Rush roles; without one, he follows his instruction
  rush::Instruction instruction;
  std::optional<double> pace_yd_per_s;
  std::string filmed_player;
  std::string filmed_role;

  friend bool operator==(const RushPlayer&, const RushPlayer&) = default;
};

struct DroppedPlayer {
  std::string filmed_role;
  std::string reason;

  friend bool operator==(const DroppedPlayer&, const DroppedPlayer&) = default;
};

// A play for eight: a formation, and a goal and an instruction for each player.
struct RushPlay {
  std::string name;
  std::string variant = "written";  // or "filmed" or "tuned"
  std::string formation;            // the nearest of the published three: power, pro or split
  double yards_to_goal = 60;
  std::vector<RushPlayer> players;
  std::vector<DroppedPlayer> dropped;

  std::vector<rush::Starter> starters() const {
    std::vector<rush::Starter> all;
    for (const RushPlayer& player : players) all.push_back(player.starter);
    return all;
  }

  friend bool operator==(const RushPlay&, const RushPlay&) = default;
};

}  // namespace filmroom::sim_bridge
