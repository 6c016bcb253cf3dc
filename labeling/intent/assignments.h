#pragma once

#include <optional>
#include <span>
#include <vector>

#include "data/model/chart.h"
#include "labeling/action/possession.h"
#include "labeling/action/routes.h"
#include "labeling/intent/timeline.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// An assignment for each actor. `routes` has each one's route, if he ran one.
// Goals say what was meant, not how it ended: a sacked quarterback's is still to pass.
std::vector<Assignment> ReadAssignments(const Scene& scene, const Possession& possession,
                                        const PlayCall& call,
                                        std::span<const std::optional<Route>> routes);

}  // namespace filmroom::labeling
