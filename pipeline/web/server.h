#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "pipeline/resources.h"

namespace filmroom::web {

struct ServerOptions {
  std::filesystem::path library;
  int port = 0;        // any that is free
  std::string listen;  // an address of this machine, which calls for a token; without it, loopback
};

// The film room's web server.
class Server {
 public:
  // Throws InputError if the library or the port cannot be opened.
  Server(const ServerOptions& options, const pipeline::Resources& resources);
  ~Server();

  // Where a browser finds it, with the token if there is one.
  std::string Address() const;

  // Answers requests until the process ends.
  void Run();

 private:
  class Site;
  std::unique_ptr<Site> site_;
};

}  // namespace filmroom::web
