#pragma once

// Converts a labeled play to the perceptual states that the ICARUS learner reads.

#include <span>
#include <vector>

#include "data/model/chart.h"
#include "data/model/percept.h"
#include "labeling/action/possession.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// Returns one state a tick, from the snap to the whistle. `players` are in the order of the actors.
std::vector<PerceptualState> Perceive(const Scene& scene, const Possession& possession,
                                      std::span<const PlayerChart> players);

}  // namespace filmroom::labeling
