#pragma once

#include <string>
#include <vector>

#include "pipeline/cli/console.h"

namespace filmroom::cli {

using TableRow = std::vector<std::string>;

// Prints aligned columns, which the first row names. A column that is otherwise blank is left out.
void PrintTable(const std::vector<TableRow>& rows, Console& console);

}  // namespace filmroom::cli
