#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/model/goal.h"
#include "data/model/play.h"
#include "sim_bridge/rush/state.h"

namespace filmroom::sim_bridge {

struct RushPlayer {
  rush::Starter starter;
  Goal goal;  // in terms of Rush roles
  std::string filmed_player;
  std::string filmed_role;
};

struct DroppedPlayer {
  std::string filmed_role;
  std::string reason;
};

// A play for eight: a formation, and a goal for each player.
struct RushPlay {
  std::string formation;  // the nearest of the published three: power, pro or split
  double yards_to_goal = 0;
  std::vector<RushPlayer> players;
  std::vector<DroppedPlayer> dropped;

  std::vector<rush::Starter> starters() const;
};

// Keeps the quarterback, three linemen and the four others who matter most to this play (Li et
// al., section 5.2). Empty if the play has no goals, no quarterback or too few players.
std::optional<RushPlay> MapToRush(const Play& play);

// The play as a file of the export.
std::string ToText(const RushPlay& play);

}  // namespace filmroom::sim_bridge
