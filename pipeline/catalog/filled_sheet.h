#pragma once

#include <filesystem>
#include <vector>

#include "data/base/output_guard.h"
#include "pipeline/catalog/selection.h"
#include "pipeline/catalog/sheet_cells.h"

namespace filmroom::pipeline {

// A game's sheet with Hudl's columns, a row for each chosen play that has none, and the chosen
// plays' blank cells filled in. Only a coach's correction changes a cell that the sheet has,
// and a row with no film stays as it is.
Sheet FillSheet(const Game& game, const Selection& selection, Guesses guesses = Guesses::kWrite);

// Writes each game that has a chosen play, as CSV and as XLSX, and returns the files. Throws
// InputError, having written none, if the guard keeps one.
std::vector<std::filesystem::path> WriteSheets(const Selection& selection,
                                               const std::filesystem::path& folder, Guesses guesses,
                                               const OutputGuard& guard = {});

// The same for a folder of the user's. The library remembers what the files hold, so that it
// neither writes over later edits nor takes its own guesses for a staff's. Returns the number of
// games.
int ExportSheets(const Selection& selection, const std::filesystem::path& folder, Guesses guesses,
                 const OutputGuard& guard);

}  // namespace filmroom::pipeline
