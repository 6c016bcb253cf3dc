#pragma once

#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

void AddTeamCommands(CommandLine& commands);

}  // namespace filmroom::cli
