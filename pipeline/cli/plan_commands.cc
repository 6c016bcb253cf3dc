#include "pipeline/cli/plan_commands.h"

namespace filmroom::cli {

void AddPlanCommands(CommandLine& /*commands*/) {}

}  // namespace filmroom::cli
