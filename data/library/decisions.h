#pragma once

// Stores the rules and designs that `learn` found. Storing and loading throw InputError for a file
// that cannot be read or written.

#include "data/library/library.h"
#include "data/model/decisions.h"

namespace filmroom::library {

std::filesystem::path DecisionsFile(const Library& library);

void StoreDecisions(const Library& library, const Decisions& decisions);

// There are none before the library has been learned from by a release that learns them.
Decisions LoadDecisions(const Library& library);

}  // namespace filmroom::library
