#pragma once

// Finds the different ways in which one player plays the repeats of a call.

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "sim_bridge/decisions/usual_goal.h"

namespace filmroom::sim_bridge {

struct Variant {
  Downs downs;
  std::string words;  // as in "keeps it"
  // He must have seen what he reads by this tick. It is the largest number if he never turns.
  int commit_tick = std::numeric_limits<int>::max();
  std::vector<Goal> subgoals;
};

// The quarterback's: a give to each back, a keep, a throw to each receiver, a scramble and a
// throwaway.
std::vector<Variant> ExchangeVariants(const Downs& downs);

// Whether some rule tells the downs of two variants apart.
using Separable = std::function<bool(const Variant&, const Variant&)>;

// A receiver's or a runner's, by the heading of his last leg. Labeling may give one break either of
// two neighboring headings, so those are one variant unless they are `separable`.
std::vector<Variant> CourseVariants(const Downs& downs, size_t player, const Separable& separable);

}  // namespace filmroom::sim_bridge
