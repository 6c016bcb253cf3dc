#pragma once

// A play in Rush's terms, as mapping produces it and as a play file stores it.

#include <optional>
#include <string>
#include <vector>

#include "data/model/goal.h"
#include "sim_bridge/playbook/action.h"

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

// An eight-player play: a formation, and a goal and an instruction for each player.
struct RushPlay {
  std::string name;
  std::string variant = "written";  // or "filmed", "tuned" or "design"
  std::string formation;            // the nearest of the published three: power, pro or split
  double yards_to_goal = 60;
  std::vector<RushPlayer> players;
  std::vector<DroppedPlayer> dropped;
  std::string team;  // whose own rules it is run by, if it has any; no part of a play file

  bool is_design() const { return variant == "design"; }

  std::vector<rush::Starter> starters() const {
    std::vector<rush::Starter> all;
    for (const RushPlayer& player : players) all.push_back(player.starter);
    return all;
  }

  friend bool operator==(const RushPlay&, const RushPlay&) = default;
};

// An eight-player defense, as it was called against one formation. Every player has a goal.
struct RushDefense {
  std::string name;  // that of the play which it faced
  std::string front;
  std::string coverage;  // empty unless a pass showed it
  // Who called it, and when. These are empty if they are not known.
  std::string team;
  std::optional<int> down;
  std::optional<int> distance_yd;
  double yards_to_goal = 60;
  std::vector<rush::Starter> faced;  // the offense
  std::vector<RushPlayer> players;
  std::vector<DroppedPlayer> dropped;

  friend bool operator==(const RushDefense&, const RushDefense&) = default;
};

}  // namespace filmroom::sim_bridge
