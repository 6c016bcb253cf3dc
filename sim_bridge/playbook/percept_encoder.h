#pragma once

// Encodes football states as ICARUS percepts, since the learner itself knows no football.

#include <map>
#include <string>
#include <vector>

#include "data/model/percept.h"
#include "learner/skills/knowledge.h"

namespace filmroom::sim_bridge {

// Turns the states of one play, in order, into the percepts of docs/skills.md. Film and the
// simulator share this encoding, so skills learned from film run in the simulator.
class PerceptEncoder {
 public:
  std::vector<learner::Percept> Encode(const PerceptualState& state);

  // A type or attribute of the pattern that no percept ever has; empty if there is none.
  static std::string UnknownWordIn(const learner::PerceptPattern& pattern);

 private:
  struct PlayerHistory {
    learner::Symbol name;
    Activity activity;
    int since_tick = 0;                // the last tick before that activity
    std::vector<int> cue_ticks = {0};  // the snap, and then his breaks
  };

  PlayerHistory& UpdateHistory(const PlayerPercept& player, int tick);

  std::map<std::string, PlayerHistory> players_;  // by role
};

}  // namespace filmroom::sim_bridge
