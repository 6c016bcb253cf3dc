#pragma once

#include <CLI/CLI.hpp>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "pipeline/cli/console.h"
#include "pipeline/job/resources.h"

namespace filmroom::cli {

// What every command is given beside its own arguments.
struct Context {
  Console console;
  int threads = 0;                        // 0 for every core
  std::filesystem::path resource_folder;  // the user's own, if he has one

  pipeline::Resources Resources() const { return pipeline::Resources(resource_folder); }
  // Those that were given, or else those that the library was made with. If that folder is gone,
  // the first gives the shipped ones, and the second throws InputError.
  pipeline::Resources ResourcesToRead(const std::filesystem::path& library) const;
  pipeline::Resources ResourcesToRelearn(const std::filesystem::path& library) const;
};

// The program's commands, and the one that the user chose.
class CommandLine {
 public:
  CommandLine();

  // Adds a command. Its `Arguments` has a member `AddTo(CLI::App&)` that binds its options. `run`
  // prints its summary to standard output, and throws InputError if it cannot go on. A name such as
  // "teammate list" puts the command in a group.
  template <typename Arguments>
  void Add(const std::string& name, void (*run)(const Arguments&, Context&),
           const std::string& purpose, const std::string& example) {
    const auto arguments = std::make_shared<Arguments>();
    arguments->AddTo(AddSubcommand(name, purpose, example,
                                   [this, run, arguments] { run(*arguments, context_); }));
  }
  void AddGroup(const std::string& name, const std::string& purpose);

  // Returns whether there is a command to run. Otherwise it has printed the help, the version or
  // the mistake, and `wrong_usage()` says whether it was a mistake.
  bool Parse(int argc, char** argv);
  bool wrong_usage() const { return wrong_usage_; }

  // Runs the chosen command, and reports to the console whatever it throws.
  void Run();

  const Context& context() const { return context_; }

 private:
  CLI::App& AddSubcommand(const std::string& name, const std::string& purpose,
                          const std::string& example, const std::function<void()>& run);

  CLI::App app_;
  Context context_;
  std::function<void()> run_;
  bool wrong_usage_ = false;
};

}  // namespace filmroom::cli
