#pragma once

#include <cstdint>

#include "data/library/library.h"
#include "pipeline/observer.h"
#include "pipeline/resources.h"

namespace filmroom::pipeline {

struct LearnSummary {
  int plays = 0;
  int goals = 0;
  int unexplained_goals = 0;
  int skills = 0;  // learned, not given
};

// Learns afresh from every play, in the order of their ids, and stores the skills.
LearnSummary Learn(const library::Library& library, const Resources& resources, Observer& observer);

struct SimulateOptions {
  int runs = 8;  // of each play: twice against each defensive formation
  uint32_t seed = 1;
};

struct SimulateSummary {
  int plays = 0;
  int rollouts = 0;
  double total_gain_yd = 0;
};

// Runs every play that can be mapped to eight players, and stores the rollouts.
// Throws InputError if the library has not been learned from.
SimulateSummary Simulate(const library::Library& library, const SimulateOptions& options,
                         Observer& observer);

}  // namespace filmroom::pipeline
