#pragma once

// Decides which of a staff's own columns an opponent could have seen before the snap. Any other
// column would leak the answer into a search for tells.

#include <span>
#include <string_view>

#include "labeling/scouting/association_rules.h"

namespace filmroom::labeling {

// The column's name decides if it can: RUN TAG comes after the snap, and FORM CODE before it.
// Otherwise its cells do. A column from before the snap is filled in on nearly every play, and
// does not merely restate one of the targets.
bool IsKnownBeforeSnap(const Variable& column, std::span<const Variable> targets);

// Whether a column's name says that it describes the defense.
bool IsColumnOfDefense(std::string_view name);

}  // namespace filmroom::labeling
