#pragma once

#include <filesystem>

#include "pipeline/catalog/selection.h"

namespace filmroom::pipeline {

// A game's sheet with Hudl's columns, a row for each chosen play that has none, and the chosen
// plays' blank cells filled in. No cell that a coach typed is changed.
Sheet FillSheet(const Game& game, const Selection& selection);

// Writes each game that has a chosen play, as CSV and as XLSX. Returns the number of games.
// Throws InputError if one of those files is a sheet that the library has read.
int ExportSheets(const Selection& selection, const std::filesystem::path& folder);

}  // namespace filmroom::pipeline
