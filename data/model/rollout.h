#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/base/vec2.h"
#include "data/model/chart.h"
#include "data/model/percept.h"

namespace filmroom {

struct RolloutTrack {
  std::string player;  // the filmed player's id; one who was not filmed has his role for one
  Side side = Side::kUnknown;
  std::string role;
  std::vector<Vec2> path;  // in the offense's frame, one point a tick from the snap

  friend bool operator==(const RolloutTrack&, const RolloutTrack&) = default;
};

// One run of a play in the simulator.
struct Rollout {
  std::string defense;       // its formation, or a filmed defense's front
  std::string defense_play;  // one of that formation's eight, or a filmed coverage
  Outcome outcome = Outcome::kUnknown;
  double gain = 0;
  std::string carrier;
  std::vector<RolloutTrack> tracks;
  std::string variant;            // "filmed", "tuned" or "written", and then any "-instructions"
  std::optional<double> throw_s;  // from the snap
  bool touchdown = false;
  bool stalled = false;  // whether some player was left with no skill that applied
  // These are blank in library format 1.
  std::string seed;        // of the whole simulation
  std::string rules;       // "shipped", or "own-" and a digest of the user's files
  std::string against;     // "filmed" or a team's name; empty for Rush's own defenses
  std::vector<Vec2> ball;  // one point a tick

  friend bool operator==(const Rollout&, const Rollout&) = default;
};

// What a rollout was made with, as in "tuned, seed 7, shipped rules".
inline std::string RecipeText(const Rollout& rollout) {
  if (rollout.seed.empty()) return rollout.variant;
  return rollout.variant + ", seed " + rollout.seed + ", " + rollout.rules + " rules" +
         (rollout.against.empty() ? "" : ", against the defense " + rollout.against);
}

}  // namespace filmroom
