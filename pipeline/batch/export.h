#pragma once

#include <filesystem>

#include "pipeline/catalog/selection.h"
#include "pipeline/job/observer.h"

namespace filmroom::pipeline {

// An export into a folder of the library's own loads only the plays that have changed since the
// last one.

// Writes the tables of docs/tables.md. Returns the number of plays. Programs expect every play in
// them to have tracks, so a sheet's row with no film is written only if the selection asks for it.
int ExportTables(const Selection& selection, const std::filesystem::path& folder,
                 const OutputGuard& guard, Observer& observer);

// Writes the playbook of docs/playbook.md, with each play's tuned version if that is wanted and
// there is one. Returns the number of plays. Throws InputError if nothing has been learned.
int ExportRush(const Selection& selection, const std::filesystem::path& folder, bool tuned,
               const OutputGuard& guard, Observer& observer);

}  // namespace filmroom::pipeline
