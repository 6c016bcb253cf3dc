#pragma once

#include <cstdint>

#include "pipeline/catalog/selection.h"
#include "sim_bridge/tuning.h"

namespace filmroom::pipeline {

// The three teams of Silva et al., in Rush, with skill-driven players where they had people.
struct Study {
  struct Team {
    sim_bridge::Estimate gain_yd;
    sim_bridge::Estimate success;  // the share of plays that gain 4 yd
  };

  int plays = 0;  // that each team ran
  Team skills;
  Team cases;   // with one member who has watched his skill-driven self run the play
  Team random;  // with one random member
  sim_bridge::Estimate cases_over_random_yd;
};

// Each of the chosen plays is run once for each of its players, who is the member in turn, until
// there have been `least_plays`. The teams meet the same defenses with the same luck.
// Throws InputError if the library has not been learned from, or no play can be run.
Study RunStudy(const Selection& selection, int least_plays, uint32_t seed,
               const Resources& resources, Observer& observer);

}  // namespace filmroom::pipeline
