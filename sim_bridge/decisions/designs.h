#pragma once

// Makes one play of the repeats of a call: its usual goals, and rules for its variants.

#include <vector>

#include "data/model/decisions.h"
#include "sim_bridge/decisions/filmed_down.h"

namespace filmroom::sim_bridge {

// Pools the downs, and adds the designs and their rules.
void AddDesigns(std::vector<FilmedDown> downs, Decisions& decisions);

}  // namespace filmroom::sim_bridge
