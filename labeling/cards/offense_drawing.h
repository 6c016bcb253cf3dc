#pragma once

#include "data/model/drawing.h"
#include "labeling/cards/filmed_players.h"

namespace filmroom::labeling {

// Draws each man's job in a run or a pass, and how the ball is delivered. The offense must be lined
// up. Blocks are aimed, and have no targets yet.
void DrawOffensiveJobs(const FilmedPlayers& filmed, Drawing& drawing);

}  // namespace filmroom::labeling
