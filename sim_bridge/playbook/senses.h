#pragma once

// Where football meets the learner, which knows none.

#include <map>
#include <string>
#include <vector>

#include "data/model/percept.h"
#include "learner/skills/knowledge.h"

namespace filmroom::sim_bridge {

// Turns the states of one play, in order, into the percepts of docs/skills.md. Film and the
// simulator go through the same senses, so what is learned from one runs in the other.
class Senses {
 public:
  std::vector<learner::Percept> Perceive(const PerceptualState& state);

  // A type or attribute of the pattern that no percept ever has; empty if there is none.
  static std::string UnknownWordIn(const learner::PerceptPattern& pattern);

 private:
  struct Memory {
    learner::Symbol name;
    Activity activity;
    int since_tick = 0;                // the last tick before that activity
    std::vector<int> cue_ticks = {0};  // the snap, and then his breaks
  };

  Memory& Remember(const PlayerPercept& player, int tick);

  std::map<std::string, Memory> players_;  // by role
};

}  // namespace filmroom::sim_bridge
