#pragma once

#include <string>
#include <vector>

#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

// Adds `--rows`, which the scouting report takes too.
void AddRows(CLI::App& command, std::vector<std::string>& columns);

void AddPlanCommands(CommandLine& commands);

}  // namespace filmroom::cli
