#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "learner/cases/sight_cases.h"

namespace filmroom::cases {

// Scores chosen actions against those that were shown.
class Agreement {
 public:
  void Add(const std::string& shown, const std::string& chosen);

  // The mean F1 of the actions that were shown, so that rare ones count as much as common ones.
  double MacroF1() const;

 private:
  struct Tally {
    int shown = 0;
    int chosen = 0;
    int both = 0;
  };

  std::map<std::string, Tally> actions_;
};

// The options, with the type weights under which each half of the cases best predicts the other's
// actions, found by simulated annealing. The cases are in the order in which they were observed.
SightOptions Annealed(SightOptions options, std::span<const Case> cases, uint32_t seed = 1);

}  // namespace filmroom::cases
