#pragma once

// Rule-based goal recognition: turns each player's path into activities and the goal that they
// achieve.

#include <optional>
#include <span>
#include <vector>

#include "data/model/chart.h"
#include "labeling/action/possession.h"
#include "labeling/action/routes.h"
#include "labeling/formation/scene.h"
#include "labeling/intent/timeline.h"

namespace filmroom::labeling {

// Returns an assignment for each actor, an empty one for a defender. `routes` has each one's route,
// if he ran one. Goals say what was meant, not how it ended: a sacked quarterback's is still to
// pass.
std::vector<Assignment> ReadAssignments(const Scene& scene, const Possession& possession,
                                        const PlayCall& call,
                                        std::span<const std::optional<Route>> routes);

}  // namespace filmroom::labeling
