#pragma once

// `serve`: the film room in a browser.

#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

void AddServeCommand(CommandLine& commands);

}  // namespace filmroom::cli
