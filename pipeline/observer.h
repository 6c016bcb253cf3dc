#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace filmroom::pipeline {

// Is told how a job goes, possibly from several threads at once. This one does nothing.
// An exception from Progress stops the job, and what it has stored by then is kept.
class Observer {
 public:
  virtual ~Observer() = default;

  // `share` of the `task` is done, from 0 to 1.
  virtual void Progress(std::string_view /*task*/, double /*share*/) {}

  // One thread has worked so long in a stage.
  virtual void Spent(std::string_view /*stage*/, double /*seconds*/) {}

  // `share` of one input has been read.
  virtual void Reading(const std::string& /*path*/, double /*share*/) {}
  // All of an input's plays are in the library. `failure` is empty if it was read to its end.
  virtual void Stored(const std::string& /*path*/, const std::string& /*failure*/) {}
  // Something that the user should know, in one line.
  virtual void Notice(const std::string& /*message*/) {}

  // Something that could not be read. The job goes on with the rest.
  virtual void Failure(const std::string& /*message*/) {}
};

// Does the `work`, and tells the observer how long it took.
inline void Timed(std::string_view stage, Observer& observer, const auto& work) {
  const auto started = std::chrono::steady_clock::now();
  work();
  observer.Spent(stage,
                 std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count());
}

}  // namespace filmroom::pipeline
