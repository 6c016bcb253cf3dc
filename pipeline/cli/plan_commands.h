#pragma once

#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

void AddPlanCommands(CommandLine& commands);

}  // namespace filmroom::cli
