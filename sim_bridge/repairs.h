#pragma once

// Finding what goes wrong with a play again and again, and what might mend it.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/model/rollout.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

struct Remedy {
  RushPlay play;
  size_t player = 0;                  // whose goal is changed
  std::string description;            // the fault and the change
  std::optional<size_t> count_index;  // of the goal's count, if it now runs from another cue
};

// Changes worth trying, each to one player's goal: for a read who is mostly covered, for another
// receiver who is a better first read, and for a run that is mostly stopped near the line.
std::vector<Remedy> Diagnose(const RushPlay& play, std::span<const Rollout> rollouts);

}  // namespace filmroom::sim_bridge
