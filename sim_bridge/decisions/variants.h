#pragma once

// Finds the different ways in which one player plays the repeats of a call.

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "sim_bridge/decisions/usual_goal.h"

namespace filmroom::sim_bridge {

// A variant that was seen less often than this cannot pay for a rule.
inline constexpr size_t kMinRepeats = 4;

struct Variant {
  Downs downs;
  std::string words;  // as in "keeps it"
  // He must have seen what he reads by this tick. It is the largest number if he never turns.
  int commit_tick = std::numeric_limits<int>::max();
  std::vector<Goal> subgoals;
};

// The tick by which a player has made up his mind, given when he acts in each down. It goes by the
// first quartile, since he must have read his key in time on his quicker repeats too.
int CommitTick(const Downs& downs, const auto& tick_of) {
  constexpr int kLeadTicks = 2;
  std::vector<double> ticks;
  for (const FilmedDown* down : downs) ticks.push_back(tick_of(*down));
  return std::max(Round(Quantile(ticks, 0.25)) - kLeadTicks, kSnapTicks);
}

// The quarterback's: a give to each back, a keep, a throw to each receiver, a scramble and a
// throwaway.
std::vector<Variant> ExchangeVariants(const Downs& downs);

// Whether some rule tells the downs of two variants apart.
using Separable = std::function<bool(const Variant&, const Variant&)>;

// A receiver's or a runner's, by the heading of his last leg. Labeling may give one break either of
// two neighboring headings, so those are one variant unless they are `separable`.
std::vector<Variant> CourseVariants(const Downs& downs, size_t player, const Separable& separable);

}  // namespace filmroom::sim_bridge
