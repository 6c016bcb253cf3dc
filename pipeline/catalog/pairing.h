#pragma once

#include <span>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Joins the rows of a game's sheet to its plays by their numbers, tags the plays, and notes among
// the game's problems whatever does not pair or does not agree. Returns an entry for each
// play that has a row and no clip, which lacks only its game and its teams.
std::vector<Entry> PairWithSheet(Game& game, std::span<Entry> entries);

}  // namespace filmroom::pipeline
