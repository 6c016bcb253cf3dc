#pragma once

// `detect` and `render`, which need no library.

#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

void AddToolCommands(CommandLine& commands);

}  // namespace filmroom::cli
