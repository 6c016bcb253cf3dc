#pragma once

#include <string>
#include <vector>

#include "data/library/library.h"
#include "pipeline/graph/input.h"
#include "pipeline/job/observer.h"

namespace filmroom::pipeline {

struct IngestPlan {
  std::vector<Input> to_read;
  int sheets = 0;                           // that were imported
  int known_inputs = 0;                     // that the library already has
  std::vector<std::string> known_play_ids;  // of those inputs
};

// Decides which inputs the graph must read. It imports breakdown sheets, and passes over an input
// whose content has been read with the same `options`. With `again`, everything is read.
IngestPlan PlanIngest(std::vector<Input> inputs, const std::string& options, bool again,
                      const library::Library& library, Observer& observer);

}  // namespace filmroom::pipeline
