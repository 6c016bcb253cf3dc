#pragma once

// Finds a play's recurring faults in its rollouts, and proposes repairs by rule.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/model/rollout.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

struct Repair {
  RushPlay play;
  size_t player = 0;        // the player whose goal is changed
  std::string description;  // the fault and the change
  // If the repair changes a read's cue, this is the index of the count among the goal's arguments.
  std::optional<size_t> count_index;
};

// Each repair changes one player's goal. It reroutes a read who is often covered, makes another
// receiver the first read, or redirects a run that is often stopped near the line.
std::vector<Repair> ProposeRepairs(const RushPlay& play, std::span<const Rollout> rollouts);

}  // namespace filmroom::sim_bridge
