#pragma once

// Feature weighting by simulated annealing, with the macro F1 score as its objective.

#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "learner/cases/sight_case_base.h"

namespace filmroom::cases {

// Scores predicted actions against the demonstrated ones.
class F1Scorer {
 public:
  void Add(const std::string& demonstrated, const std::string& predicted);

  // The mean F1 of the demonstrated actions, in which rare actions count as much as common ones.
  double MacroF1() const;

 private:
  struct Counts {
    int demonstrated = 0;
    int predicted = 0;
    int true_positives = 0;
  };

  std::map<std::string, Counts> actions_;
};

// Returns the options with the type weights that score best in two-fold cross-validation. The cases
// must be in the order in which they were observed.
SightOptions AnnealTypeWeights(SightOptions options, std::span<const SightCase> cases,
                               uint32_t seed = 1);

}  // namespace filmroom::cases
