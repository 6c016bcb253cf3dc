#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "pipeline/job/resources.h"

namespace filmroom::web {

struct ServerOptions {
  std::filesystem::path library;
  int port = 0;  // 0 for any free port
  std::string
      listen;  // an address of this machine, which makes a token necessary; empty for loopback
};

// The film room's web server.
class Server {
 public:
  // Throws InputError if the library or the port cannot be opened.
  Server(const ServerOptions& options, const pipeline::Resources& resources);
  ~Server();

  // The server's URL, with the token if there is one.
  std::string Address() const;

  // Answers requests until the process ends.
  void Run();

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace filmroom::web
