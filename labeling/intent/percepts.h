#pragma once

#include <span>
#include <vector>

#include "data/model/chart.h"
#include "data/model/percept.h"
#include "labeling/action/possession.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// One state a tick, from the snap to the whistle. `players` are in the order of the actors.
std::vector<PerceptualState> Perceive(const Scene& scene, const Possession& possession,
                                      std::span<const PlayerChart> players);

}  // namespace filmroom::labeling
