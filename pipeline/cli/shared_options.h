#pragma once

// The options that several commands take.

#include <CLI/CLI.hpp>
#include <filesystem>
#include <string>
#include <vector>

#include "data/base/enum_names.h"
#include "pipeline/batch/simulation.h"
#include "pipeline/catalog/selection.h"
#include "pipeline/cli/command_line.h"

namespace filmroom::cli {

void AddLibrary(CLI::App& command, std::filesystem::path& library);
void AddPlayId(CLI::App& command, std::string& id);
CLI::Option_group* AddFilters(CLI::App& command, pipeline::PlayFilter& filter);
void AddField(CLI::App& command, std::string& code, const std::string& help);
void AddForce(CLI::App& command, bool& force);
void AddRunsAndSeed(CLI::App& command, pipeline::SimulateOptions& options);

// Adds an option whose value is one of an enum's names.
template <NamedEnum Enum>
CLI::Option* AddEnumOption(CLI::App& command, const std::string& name, Enum& value,
                           const std::string& help) {
  std::vector<std::string> names;
  for (const std::string_view known : NamesOf(value)) {
    if (!known.empty()) names.emplace_back(known);
  }
  return command
      .add_option_function<std::string>(
          name, [&value](const std::string& text) { value = FromName<Enum>(text).value(); }, help)
      ->transform(CLI::IsMember(names, CLI::ignore_case));
}

// A library, and the filters that select some of its plays.
struct SelectionArguments {
  std::filesystem::path library;
  pipeline::PlayFilter filter;
  std::shared_ptr<const pipeline::Catalog> catalog;  // if the command has read it already

  void AddTo(CLI::App& command);
};

// One play of a library.
struct PlayArguments {
  std::filesystem::path library;
  std::string id;

  void AddTo(CLI::App& command);
};

// These report files that cannot be read to the console.
pipeline::Selection SelectPlays(const SelectionArguments& arguments, Context& context);
pipeline::Selection SelectAllPlays(const std::filesystem::path& library, Context& context);

// Adds an option that takes the last yard of each bucket, as in `3,6,10`.
void AddBuckets(CLI::App& command, const std::string& name, std::vector<int>& buckets,
                const std::string& help);

// Whether a file that opens with this text is a page that filmroom wrote.
bool IsOwnPage(std::string_view opening);

}  // namespace filmroom::cli
