#pragma once

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Gives each play that has no formation or play name the name of a tagged play that looks the
// same. Names stay within one game's offense, or within a team that has a name.
void FillStaffNames(Catalog& catalog);

}  // namespace filmroom::pipeline
