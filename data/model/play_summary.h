#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "data/model/play.h"

namespace filmroom {

using Lab = std::array<double, 3>;  // lightness is 0 for the turf's, and gray has an a and b of 128

// One back's or receiver's place at the snap, and after one, two and three seconds.
using PathSamples = std::array<Vec2, 4>;

struct PlayerSummary {
  std::string id;
  std::string role;
  std::string jersey;  // if it was typed on this play
  Side side = Side::kUnknown;
  int team = 0;  // as his track has it

  friend bool operator==(const PlayerSummary&, const PlayerSummary&) = default;
};

// What the index keeps of a play's players, so that a search opens no play's file.
struct PlaySummary {
  std::string routes;              // their names, with a comma after each
  std::string jobs;                // the defenders', likewise
  std::vector<PathSamples> paths;  // the quarterback's first, in half yards' precision
  std::optional<int> offense_team;
  std::optional<std::array<Lab, 2>> jerseys;  // of teams 0 and 1
  // Of whoever ran with the ball or was thrown it. A catalog adds his name, and the jersey that
  // his other plays give him.
  std::string ball_player;
  std::string ball_role;
  std::string ball_jersey;
  bool ball_goes_left = false;  // of its spot, where it meets the line
  std::string ball_name;
  std::string ball_route;
  // Both sides', in the chart's order. The paths are those of the quarterback and then of the other
  // backs and receivers, in this order.
  std::vector<PlayerSummary> players;

  friend bool operator==(const PlaySummary&, const PlaySummary&) = default;
};

}  // namespace filmroom
