#pragma once

#include "data/tables/table_play.h"

namespace filmroom::tables {

// The Big Data Bowl of 2026 leaves out the linemen and the events, but each of its plays runs from
// the snap to the throw. This adds those two events, and an offensive line that is marked as
// inferred. A play with events, a ball or no quarterback is not of that layout, and stays as it is.
void CompleteDropBack(TablePlay& play);

}  // namespace filmroom::tables
