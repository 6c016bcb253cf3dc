#pragma once

// A receiver's or a runner's goal, taken apart into its legs.

#include <optional>
#include <string>
#include <vector>

#include "data/model/activity.h"
#include "data/model/goal.h"

namespace filmroom::sim_bridge {

struct GoalCourse {
  struct Leg {
    Heading heading = Heading::kStop;
    std::string yards;  // empty for the last leg of a route, which has no end
  };

  Goal opening;           // the goal's name, the player's role, and any wait
  std::vector<Leg> legs;  // never empty

  bool is_route() const { return opening.name == "route-run" || opening.name == "check-released"; }
  Goal ToGoal() const;
};

// Empty for a goal of any other kind.
std::optional<GoalCourse> CourseOf(const Goal& goal);

}  // namespace filmroom::sim_bridge
