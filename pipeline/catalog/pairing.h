#pragma once

#include <span>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Joins the rows of a game's sheet to its plays by their numbers, tags the plays, and notes among
// the game's problems whatever does not pair or does not agree.
void PairWithSheet(Game& game, std::span<Entry> entries);

}  // namespace filmroom::pipeline
