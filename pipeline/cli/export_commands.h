#pragma once

// The commands that write a library's plays out: as tables, pages to print, or video.

#include <filesystem>
#include <optional>
#include <string>

#include "labeling/scouting/tendencies.h"
#include "pipeline/cli/command_line.h"
#include "pipeline/cli/shared_options.h"

namespace filmroom::cli {

void AddExportCommands(CommandLine& commands);

// The `run` command calls these two as well.

struct ExportArguments {
  SelectionArguments selection;
  // An output with an empty path is not written.
  std::filesystem::path csv;
  std::filesystem::path rush;
  std::filesystem::path sheets;
  std::optional<std::string> playlist;
  bool tuned = false;
  bool no_guesses = false;
  bool force = false;

  void AddTo(CLI::App& command);
};
void Export(const ExportArguments& arguments, Context& context);

struct ReportArguments {
  SelectionArguments selection;
  labeling::Buckets buckets;
  std::vector<std::string> columns;
  bool force = false;

  void AddTo(CLI::App& command);
};
void Report(const ReportArguments& arguments, Context& context);

}  // namespace filmroom::cli
