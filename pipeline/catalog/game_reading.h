#pragma once

// The games stage: reads each game as one sequence, and labels a play again where the game chooses
// another of its readings. Nothing of it is stored but caches, so the order in which the film came
// makes no difference.

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Sets the entries' readings and rulings, and their tags for the series. The games' sheets must
// have been paired.
void ReadGames(Catalog& catalog);

// Gives a play that has been labeled under the entry's rulings the gain, the kick and the chances
// that its game shows.
void ApplyReading(const Entry& entry, Play& play);

}  // namespace filmroom::pipeline
