#pragma once

#include <optional>
#include <vector>

#include "data/model/activity.h"
#include "data/model/goal.h"
#include "labeling/action/possession.h"
#include "labeling/action/routes.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// What one player did from the snap to the whistle, and what a coach would say he was told to do.
struct Assignment {
  std::vector<ActivityInterval> activities;
  Goal goal;  // a concept of learner/knowledge; none for a defender
};

// `route` is the player's, if he ran one.
Assignment ReadAssignment(const Scene& scene, const Actor& player, const Possession& possession,
                          const std::optional<Route>& route);

}  // namespace filmroom::labeling
