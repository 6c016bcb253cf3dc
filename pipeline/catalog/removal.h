#pragma once

#include <span>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Stores the numbers of the other plays of some entries' games, so that the entries can be removed.
void PinNumbersOfOthers(const Catalog& catalog, std::span<const size_t> entries);

// Takes out of the library's copies of the sheets the rows of those entries that have no film, and
// all the rows of a game whose every entry is among them. The staff's files are not touched.
void RemoveRows(const Catalog& catalog, std::span<const size_t> entries);

// Removes some of a catalog's entries from its library, with the rows above. The other plays keep
// their numbers.
void RemovePlays(const Catalog& catalog, std::span<const size_t> entries);

}  // namespace filmroom::pipeline
