#pragma once

// `ingest`, and `run`, which follows it with every later stage.

#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

void AddIngestCommands(CommandLine& commands);

}  // namespace filmroom::cli
