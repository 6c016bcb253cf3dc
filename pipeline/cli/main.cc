#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <cstdio>
#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>

#include <iostream>
#include "data/base/platform.h"
#include "pipeline/cli/card_commands.h"
#include "pipeline/cli/command_line.h"
#include "pipeline/cli/correction_commands.h"
#include "pipeline/cli/export_commands.h"
#include "pipeline/cli/ingest_commands.h"
#include "pipeline/cli/library_commands.h"
#include "pipeline/cli/plan_commands.h"
#include "pipeline/cli/rush_commands.h"
#include "pipeline/cli/serve_command.h"
#include "pipeline/cli/team_commands.h"
#include "pipeline/cli/teammate_commands.h"
#include "pipeline/cli/tool_commands.h"

namespace filmroom::cli {
namespace {

constexpr int kSomethingFailed = 1;
constexpr int kWrongUsage = 2;

int Main(int argc, char** argv) {
  // The help lists the commands in this order.
  CommandLine commands;
  AddServeCommand(commands);
  AddIngestCommands(commands);
  AddLibraryCommands(commands);
  AddTeamCommands(commands);
  AddCorrectionCommands(commands);
  AddRushCommands(commands);
  AddTeammateCommands(commands);
  AddExportCommands(commands);
  AddPlanCommands(commands);
  AddCardCommands(commands);
  AddToolCommands(commands);
  if (!commands.Parse(argc, argv)) return commands.wrong_usage() ? kWrongUsage : 0;

  KeepLargeBlocksInHeap();
  // TBB is the only source of parallelism.
  cv::setNumThreads(0);
  cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
  const Context& context = commands.context();
  const int threads = context.threads > 0 ? context.threads : tbb::info::default_concurrency();
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute([&] { commands.Run(); });
  return context.console.anything_failed() ? kSomethingFailed : 0;
}

}  // namespace
}  // namespace filmroom::cli

int main(int argc, char** argv) try {
  const int status = filmroom::cli::Main(argc, argv);
  if (std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  std::fputs("standard output: cannot be written; is its disk full?\n", stderr);
  return filmroom::cli::kSomethingFailed;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
