#pragma once

// The quarterback's goals, which name the team-mates whom he works with.

#include <span>

#include "data/model/chart.h"
#include "labeling/action/possession.h"
#include "labeling/intent/timeline.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// A handoff or a toss.
Assignment ReadExchange(const Scene& scene, const Actor& passer, const Possession& ball);

// A pass, thrown or not. `others` are the assignments of the scene's other actors.
Assignment ReadPass(const Scene& scene, const Actor& passer, const Possession& ball,
                    const PlayCall& call, bool screen, std::span<const Assignment> others);

}  // namespace filmroom::labeling
