#pragma once

// Makes one play of the repeats of a call: its usual goals, and rules for its variants.

#include <set>
#include <string>
#include <vector>

#include "data/model/decisions.h"
#include "sim_bridge/decisions/filmed_down.h"

namespace filmroom::sim_bridge {

// Pools the downs, and adds the designs and their rules. They take names that are not among
// `names`, which are added to it.
void AddDesigns(std::vector<FilmedDown> downs, std::set<std::string>& names, Decisions& decisions);

}  // namespace filmroom::sim_bridge
