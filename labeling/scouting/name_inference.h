#pragma once

// Nearest-neighbor naming: a staff's name for one play's formation or call passes to the plays that
// look the same, and to their mirror images.

#include <span>
#include <string>
#include <vector>

#include "labeling/scouting/play_view.h"

namespace filmroom::labeling {

enum class StaffName { kFormation, kPlay };

// For each play that lacks the staff's name, returns the name of the nearest play that has one and
// looks the same, with its sides exchanged for a mirror image. Every other play gets an empty
// string. `offenses` has a key for each play, and a name passes only between plays whose keys are
// equal.
std::vector<std::string> InferStaffNames(std::span<const PlayView> plays,
                                         std::span<const std::string> offenses, StaffName kind);

}  // namespace filmroom::labeling
