#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/model/chart.h"
#include "data/model/percept.h"
#include "data/model/vec2.h"

namespace filmroom {

struct RolloutTrack {
  std::string player;  // the filmed player's id; a defender has his role for one
  Side side = Side::kUnknown;
  std::string role;
  std::vector<Vec2> path;  // in the offense's frame, one point a tick from the snap

  friend bool operator==(const RolloutTrack&, const RolloutTrack&) = default;
};

// One run of a play in the simulator.
struct Rollout {
  std::string defense;       // its formation
  std::string defense_play;  // one of that formation's eight
  Outcome outcome = Outcome::kUnknown;
  double gain = 0;
  std::string carrier;
  std::vector<RolloutTrack> tracks;
  std::string variant;            // of the play: "filmed", "tuned" or "written"
  std::optional<double> throw_s;  // from the snap
  bool touchdown = false;
  bool stalled = false;  // whether some player was left with no skill that applied

  friend bool operator==(const Rollout&, const Rollout&) = default;
};

}  // namespace filmroom
