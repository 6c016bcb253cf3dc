#pragma once

#include <string>
#include <string_view>

namespace filmroom::pipeline {

// Is told how a job goes, possibly from several threads at once. This one does nothing.
class Observer {
 public:
  virtual ~Observer() = default;

  // `share` of the `task` is done, from 0 to 1.
  virtual void Progress(std::string_view /*task*/, double /*share*/) {}

  // Something that the user should know, in one line.
  virtual void Notice(const std::string& /*message*/) {}

  // Something that could not be read. The job goes on with the rest.
  virtual void Failure(const std::string& /*message*/) {}
};

}  // namespace filmroom::pipeline
