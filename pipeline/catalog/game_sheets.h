#pragma once

#include <span>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Gives each filmed game its sheet, and adds to the catalog a game with no entries for each other
// game that the sheets hold, once. Those that hold no play become the catalog's loose sheets.
void HandOutSheets(std::vector<Sheet> sheets, std::span<const GameNotes> notes, Catalog& catalog);

}  // namespace filmroom::pipeline
