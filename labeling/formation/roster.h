#pragma once

#include <string>

#include "data/model/recording.h"

namespace filmroom::labeling {

enum class RosterGroup { kUnknown, kQuarterback, kLineman, kBack, kTightEnd, kReceiver, kOther };

// What the roster calls a player, where the recording has one.
RosterGroup RosterGroupOf(const Recording& recording, const std::string& player);

}  // namespace filmroom::labeling
