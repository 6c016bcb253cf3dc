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

// What the index keeps of a play's players, so that a search opens no play's file.
struct PlaySummary {
  std::string routes;              // their names, with a comma after each
  std::string jobs;                // the defenders', likewise
  std::vector<PathSamples> paths;  // the quarterback's first, in half yards' precision
  std::optional<int> offense_team;
  std::optional<std::array<Lab, 2>> jerseys;  // of teams 0 and 1
  // Of whoever ran with the ball or was thrown it.
  std::string ball_player;
  std::string ball_role;
  std::string ball_jersey;
  bool ball_goes_left = false;  // of its spot, where it meets the line

  friend bool operator==(const PlaySummary&, const PlaySummary&) = default;
};

}  // namespace filmroom
