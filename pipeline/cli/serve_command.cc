#include "pipeline/cli/serve_command.h"

#include <cstdlib>

#include "pipeline/web/server.h"

namespace filmroom::cli {
namespace {

struct ServeArguments {
  std::filesystem::path library;
  int port = 8642;
  std::string listen;

  void AddTo(CLI::App& command) {
    command.add_option("LIB", library,
                       "The library, made if it is absent (default: ~/filmroom-library)");
    command.add_option("--port", port, "0 takes any that is free")
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    command.add_option("--listen", listen, "Open it to the network, behind a token")
        ->expected(0, 1)
        ->default_str("0.0.0.0")
        ->type_name("[ADDRESS]")
        ->check(CLI::ValidIPV4);
  }
};

void Serve(const ServeArguments& arguments, Context& context) {
  const char* home = std::getenv("HOME");
  const std::filesystem::path folder =
      arguments.library.empty()
          ? std::filesystem::path(home != nullptr ? home : ".") / "filmroom-library"
          : arguments.library;
  web::Server server({folder, arguments.port, arguments.listen},
                     context.ResourcesToRelearn(folder));
  context.console.Summary("The film room is at " + server.Address());
  context.console.Summary("Its library is " + folder.string() + ". Ctrl-C closes it.");
  server.Run();
}

}  // namespace

void AddServeCommand(CommandLine& commands) {
  commands.Add("serve", Serve, "Open the film room, to add, review and scout film in a browser",
               "library");
}

}  // namespace filmroom::cli
