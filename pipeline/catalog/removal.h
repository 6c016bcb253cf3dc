#pragma once

#include <span>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Removes some of a catalog's entries from its library. The other plays keep their numbers. The
// library's copies of the sheets lose the rows that have no film among those entries, and all the
// rows of a game that has none left. The staff's files are not touched.
void RemovePlays(const Catalog& catalog, std::span<const size_t> entries);

}  // namespace filmroom::pipeline
