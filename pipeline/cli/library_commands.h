#pragma once

// The commands that look through a library and keep it in order.

#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

void AddLibraryCommands(CommandLine& commands);

}  // namespace filmroom::cli
