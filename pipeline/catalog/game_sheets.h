#pragma once

#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Gives each game its sheet. Those that belong to no game become the catalog's loose sheets.
void HandOutSheets(std::vector<Sheet> sheets, Catalog& catalog);

}  // namespace filmroom::pipeline
