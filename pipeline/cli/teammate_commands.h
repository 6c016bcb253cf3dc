#pragma once

// The `teammate` commands, which train and measure case-based players.

#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

void AddTeammateCommands(CommandLine& commands);

}  // namespace filmroom::cli
