#pragma once

// Runs one team's calls against another's filmed defenses. The cost is bounded whatever the size
// of the library, which need not have been learned from.

#include <string>
#include <vector>

#include "pipeline/catalog/catalog.h"
#include "pipeline/job/observer.h"
#include "pipeline/job/resources.h"
#include "sim_bridge/rollout/ranking.h"

namespace filmroom::pipeline {

// This many runs put a run's mean within about 1.5 yd, and a pass's within 2.5.
inline constexpr int kRunsPerCall = 64;

// Plays are indices into a catalog's entries.
struct CallTrials {
  struct Call {
    std::string name;
    std::vector<size_t> plays;
  };

  std::vector<Call> calls;
  std::vector<size_t> defenses;

  bool empty() const { return calls.empty() || defenses.empty(); }
};

// Keeps a few filmed plays of each call that has any, and a sample of the filmed defenses.
CallTrials SampleTrials(CallTrials trials, const Catalog& catalog);

// Returns a record under each call's name, unless none of its plays can be run. Throws InputError
// if no call or no defense can.
std::vector<sim_bridge::PlayRecord> SimulateCalls(const CallTrials& trials, const Catalog& catalog,
                                                  const Resources& resources, Observer& observer);

}  // namespace filmroom::pipeline
