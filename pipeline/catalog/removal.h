#pragma once

#include <span>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Stores the numbers of the other plays of some entries' games, so that the entries can be removed.
void PinNumbersOfOthers(const Catalog& catalog, std::span<const size_t> entries);

// Removes some of a catalog's entries from its library. The other plays keep their numbers, and a
// game that is left with no plays loses its sheet.
void RemovePlays(const Catalog& catalog, std::span<const size_t> entries);

}  // namespace filmroom::pipeline
