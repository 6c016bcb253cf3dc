#pragma once

#include "data/model/drawing.h"

namespace filmroom::labeling {

// Makes a legal formation of exactly `players` men from whoever is in the drawing's offense, and
// gives them their letters. If there are too many, the least likely are left out, and the missing
// are added as unseen. The line is evenly spaced with two ends on it, and nobody overlaps or is out
// of bounds. Roles must be unique, and a side of fewer than ten must have no LT or RT.
void LineUpOffense(int players, Drawing& drawing);

}  // namespace filmroom::labeling
