#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace filmroom::pipeline {

// An observer is told how a job goes, possibly from several threads at once. This one does nothing.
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

// Tells the observer how long it lived.
class StageTimer {
 public:
  StageTimer(std::string_view stage, Observer& observer) : stage_(stage), observer_(observer) {}
  StageTimer(const StageTimer&) = delete;
  StageTimer& operator=(const StageTimer&) = delete;
  ~StageTimer() {
    observer_.Spent(stage_, std::chrono::duration<double>(Clock::now() - started_).count());
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::string_view stage_;
  Observer& observer_;
  Clock::time_point started_ = Clock::now();
};

}  // namespace filmroom::pipeline
