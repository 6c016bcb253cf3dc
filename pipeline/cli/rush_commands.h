#pragma once

// The commands that learn skills and play with them in the Rush simulator.

#include "pipeline/batch/simulation.h"
#include "pipeline/cli/command_line.h"
#include "pipeline/cli/shared_options.h"

namespace filmroom::cli {

void AddRushCommands(CommandLine& commands);

// The `run` command calls these two as well.

void Learn(const SelectionArguments& arguments, Context& context);

struct SimulateArguments {
  SelectionArguments selection;  // whose library may also be a playbook or a play file
  pipeline::SimulateOptions simulation;

  void AddTo(CLI::App& command);
};
void Simulate(const SimulateArguments& arguments, Context& context);

}  // namespace filmroom::cli
