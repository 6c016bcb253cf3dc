#pragma once

#include <map>
#include <span>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Compares the film's yard lines with those of the sheet, and sets each entry's `row_fit`. One
// skipped row or one reversed play explains most disagreements. `typed` has the yards to the goal
// by PLAY #. The others are noted among the game's problems, as is a skipped row.
void CompareYardLines(const std::map<int, double>& typed, Game& game, std::span<Entry> entries);

// Notes the plays that fit their rows only in reverse, once the game has said which way they go.
void NoteReversedPlays(Game& game, std::span<const Entry> entries);

}  // namespace filmroom::pipeline
