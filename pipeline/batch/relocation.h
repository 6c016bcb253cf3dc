#pragma once

#include <vector>

#include "pipeline/batch/ingest_cache.h"

namespace filmroom::pipeline {

// Brings a library up to date with an input whose content it has already, and which may have been
// moved or renamed: its plays, its receipt, and what the user has said of its game. `notes` are the
// library's, and gain those that are copied.
void Relocate(library::Receipt receipt, const Input& input, const IngestCache& cache,
              std::vector<GameNotes>& notes, const library::Library& library);

}  // namespace filmroom::pipeline
