#pragma once

// `correct` and `undo`.

#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

void AddCorrectionCommands(CommandLine& commands);

}  // namespace filmroom::cli
