#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/cli/console.h"
#include "pipeline/corrections/edits.h"
#include "pipeline/ingest/inputs.h"
#include "pipeline/report/diagram.h"
#include "pipeline/report/scouting.h"
#include "pipeline/simulation.h"
#include "pipeline/teammates/roster.h"

namespace filmroom::cli {

struct TeammateArguments {
  std::string name;
  std::string taker;  // of his cases
  std::vector<std::string> roles;
  pipeline::TeammateOptions options;
  bool add = false;
  double priority = 0;
  std::filesystem::path test_library;
  std::string drill;
  int trials = 100;
  int least_plays = 1000;
};

// Everything that the command line can say. Each command reads its own part.
struct Arguments {
  std::vector<std::filesystem::path> inputs;
  std::filesystem::path library;
  std::string field;
  std::filesystem::path calibration;
  bool overlay = false;
  bool again = false;
  bool timings = false;
  std::string shard;  // as in "2/8"
  bool slurm = false;
  int tasks = 0;  // one for each folder
  pipeline::Filter filter;
  std::string game;
  std::vector<std::string> team_names;  // as in "white=Eagles"
  std::optional<bool> flip_odk;
  size_t count = 10;
  std::filesystem::path sheets;
  pipeline::SimulateOptions simulation;
  std::string play;
  std::string role;
  std::filesystem::path csv;
  std::filesystem::path rush;
  std::filesystem::path video;
  TeammateArguments teammate;
  pipeline::Edit edit;
  report::Buckets buckets;
  report::DiagramOptions diagram;
  int cards_a_page = 2;
  std::filesystem::path page;
  int port = 8642;
  std::string listen;
  std::filesystem::path resources;
  int threads = 0;  // all
};

// The plays of the library that pass the filters.
pipeline::Selection Chosen(const Arguments& arguments, Console& console);

// From `2/8`. Empty for anything else.
std::optional<pipeline::Shard> ParseShard(std::string_view text);

// As in "1 play" and "2 plays".
std::string Counted(int count, std::string_view noun);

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
