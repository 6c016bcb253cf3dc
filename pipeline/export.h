#pragma once

#include <filesystem>

#include "data/library/library.h"
#include "pipeline/observer.h"

namespace filmroom::pipeline {

// Writes the tables of docs/tables.md. Returns the number of plays.
int ExportTables(const library::Library& library, const std::filesystem::path& folder,
                 Observer& observer);

// Writes the skills and a file for each play, as in docs/rush.md. Returns the number of plays.
// Throws InputError if the library has not been learned from.
int ExportRush(const library::Library& library, const std::filesystem::path& folder,
               Observer& observer);

}  // namespace filmroom::pipeline
