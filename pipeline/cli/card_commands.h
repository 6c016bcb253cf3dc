#pragma once

#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

void AddCardCommands(CommandLine& commands);

}  // namespace filmroom::cli
