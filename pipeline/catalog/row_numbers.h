#pragma once

#include <span>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

struct NumberedRow {
  int number = 0;
  bool is_scoreboard = false;  // its ODK is S
};

// Gives a game's plays the numbers of their rows, where the film counts differently from the sheet:
// a whole game, whose scoreboard shots have rows but are no plays; a camera, which counts from
// zero; and a playlist, whose clips are in the rows' order. `rows` are in the sheet's order.
void NumberByRows(std::span<const NumberedRow> rows, Game& game, std::span<Entry> entries);

}  // namespace filmroom::pipeline
