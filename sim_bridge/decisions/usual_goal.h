#pragma once

// Finds what a player usually sets out to do, among the repeats of one call.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/base/statistics.h"
#include "sim_bridge/decisions/filmed_down.h"

namespace filmroom::sim_bridge {

using Downs = std::vector<const FilmedDown*>;

Downs Those(const Downs& downs, const auto& test) {
  Downs those;
  for (const FilmedDown* down : downs) {
    if (test(*down)) those.push_back(down);
  }
  return those;
}

double MedianOver(const Downs& downs, const auto& value) {
  std::vector<double> values;
  for (const FilmedDown* down : downs) values.push_back(value(*down));
  return Median(std::move(values));
}

// The player's chart with his usual goal and pace. There must be a down.
PlayerChart UsualChart(const Downs& downs, size_t player);

// The downs in which a receiver ran the whole of his route. An early throw to another cuts it
// short.
Downs WithWholeRoute(const Downs& passes, size_t receiver);

// The passer's usual goal, with his first two reads. The first is the commonest target who was not
// a check-down. The goal is empty if the passes show no read.
Goal UsualPass(const Downs& passes);

// The passer's usual goal without its reads: the name, his role, and how he sets up.
Goal UsualSetUp(const Downs& passes);

}  // namespace filmroom::sim_bridge
