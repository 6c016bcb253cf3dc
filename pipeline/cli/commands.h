#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/cli/console.h"
#include "pipeline/simulation.h"

namespace filmroom::cli {

// Everything that the command line can say. Each command reads its own part.
struct Arguments {
  std::vector<std::filesystem::path> inputs;
  std::filesystem::path library;
  std::string field;
  std::filesystem::path calibration;
  bool overlay = false;
  pipeline::SimulateOptions simulation;
  std::vector<std::string> plays;
  std::string play;
  std::string role;
  std::filesystem::path csv;
  std::filesystem::path rush;
  std::filesystem::path video;
  std::filesystem::path resources;
  int threads = 0;  // all
};

// Each prints its summary to standard output, and throws InputError if it cannot go on.
void Run(const Arguments& arguments, Console& console);
void Ingest(const Arguments& arguments, Console& console);
void Learn(const Arguments& arguments, Console& console);
void Simulate(const Arguments& arguments, Console& console);
void Explain(const Arguments& arguments, Console& console);
void Tune(const Arguments& arguments, Console& console);
void Drive(const Arguments& arguments, Console& console);
void Export(const Arguments& arguments, Console& console);
void Report(const Arguments& arguments, Console& console);
void Detect(const Arguments& arguments, Console& console);
void Render(const Arguments& arguments, Console& console);

}  // namespace filmroom::cli
