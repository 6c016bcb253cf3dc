#include "pipeline/cli/command_line.h"

#include <cstdio>
#include "data/base/error.h"
#include "data/library/records.h"

namespace filmroom::cli {

namespace {

std::filesystem::path RememberedResources(const std::filesystem::path& folder) {
  using library::Library;
  return Library::IsLibrary(folder) ? LoadResourceFolder(Library::Open(folder)) : "";
}

}  // namespace

pipeline::Resources Context::ResourcesToRead(const std::filesystem::path& library) const {
  const std::filesystem::path remembered = RememberedResources(library);
  return resource_folder.empty() && is_directory(remembered) ? pipeline::Resources(remembered)
                                                             : Resources();
}

pipeline::Resources Context::ResourcesToRelearn(const std::filesystem::path& library) const {
  const std::filesystem::path remembered = RememberedResources(library);
  if (resource_folder.empty() && !remembered.empty() && !is_directory(remembered)) {
    throw InputError(remembered,
                     "the library was made with this folder of resources, which is gone; give "
                     "--resources, or run 'filmroom learn' to do without it");
  }
  return ResourcesToRead(library);
}

CommandLine::CommandLine()
    : app_("Turns American football film into tracks, labels, skills and runnable plays.",
           "filmroom") {
  app_.set_version_flag("--version", "filmroom " FILMROOM_VERSION);
  app_.require_subcommand(1);
  app_.footer(
      "Example:\n  filmroom run week3/ -o library --field nfhs\n\n'filmroom COMMAND --help' "
      "explains a command.");
}

void CommandLine::AddGroup(const std::string& name, const std::string& purpose) {
  app_.add_subcommand(name, purpose)->require_subcommand(1);
}

bool CommandLine::Parse(int argc, char** argv) try {
  app_.parse(argc, argv);
  return true;
} catch (const CLI::ParseError& error) {
  if (app_.get_subcommands().empty() && argc > 1 && argv[1][0] != '-')
    std::fprintf(stderr, "There is no command '%s'.\n", Printable(argv[1]).c_str());
  wrong_usage_ = app_.exit(error) != 0;
  return false;
}

void CommandLine::Run() try { run_(); } catch (const std::exception& error) {
  context_.console.Failure(error.what());
}

CLI::App& CommandLine::AddSubcommand(const std::string& name, const std::string& purpose,
                                     const std::string& example, const std::function<void()>& run) {
  const size_t space = name.find(' ');
  CLI::App* command = space == std::string::npos
                          ? app_.add_subcommand(name, purpose)
                          : app_.get_subcommand(name.substr(0, space))
                                ->add_subcommand(name.substr(space + 1), purpose);
  command->footer("Example:\n  filmroom " + name + " " + example);
  command->callback([this, run] { run_ = run; });
  command
      ->add_option("--threads", context_.threads, "How many threads to use (default: every core)")
      ->check(CLI::Range(1, 1024));
  command
      ->add_option("--resources", context_.resource_folder,
                   "A folder of your own glossary, knowledge or models")
      ->type_name("DIR")
      ->envname("FILMROOM_RESOURCES");
  return *command;
}

}  // namespace filmroom::cli
