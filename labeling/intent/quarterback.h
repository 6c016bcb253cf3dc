#pragma once

// The quarterback's goals, which name the teammates whom he works with.

#include <span>

#include "data/model/chart.h"
#include "labeling/action/possession.h"
#include "labeling/formation/scene.h"
#include "labeling/intent/timeline.h"

namespace filmroom::labeling {

// Reads the assignment of a handoff or a toss.
Assignment ReadExchange(const Scene& scene, const Actor& passer, const Possession& ball);

// Reads the assignment of a pass, thrown or not. `others` are the assignments of the scene's other
// actors.
Assignment ReadPass(const Scene& scene, const Actor& passer, const Possession& ball,
                    const PlayCall& call, bool screen, std::span<const Assignment> others);

}  // namespace filmroom::labeling
