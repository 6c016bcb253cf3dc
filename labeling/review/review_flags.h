#pragma once

// What is amiss with a play. Each test adds its flags, and AssessChart weighs them.

#include "data/model/charted_play.h"
#include "data/model/recording.h"
#include "labeling/action/possession.h"
#include "labeling/formation/offensive_line.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

struct ReviewOptions {
  // Film past either of these is in slow motion.
  int max_repeated_frames = 7;
  double min_sprint_heights_per_s = 2;  // of the fastest player, just after the snap

  // Worn hash marks at night reach 0.4. Under the wrong field, only the sidelines' are found.
  double min_ticks_found = 0.35;
  // With fewer of the players in the picture detected, tracks are mostly the filters' guesses.
  double min_share_observed = 0.5;
};

// Flags players who are missing or too many, and a yard line that is not known.
void FlagFormation(const Recording& recording, const OffensiveLine& line, const Scene& scene,
                   Review& review);

// Flags a fumble, and a play whose end is not seen.
void FlagAction(const Recording& recording, const Scene& scene, const Possession& possession,
                Review& review);

}  // namespace filmroom::labeling
