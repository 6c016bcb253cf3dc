#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <set>
#include <string>

#include "pipeline/job/observer.h"

namespace filmroom::cli {

// Shows a job's progress and messages on standard error: on a terminal as one line that is
// rewritten, and in a log as a line now and then.
class Console : public pipeline::Observer {
 public:
  Console();
  ~Console() override { ClearLine(); }

  void Progress(std::string_view task, double share) override;
  void Spent(std::string_view stage, double seconds) override;
  void Notice(const std::string& message) override;
  void Failure(const std::string& message) override;

  // Prints a line of the result, to standard output.
  void Summary(const std::string& line);

  const std::map<std::string, double>& seconds_by_stage() const { return seconds_by_stage_; }
  bool anything_failed() const { return !failures_.empty(); }

 private:
  using Clock = std::chrono::steady_clock;

  void ClearLine();

  std::mutex mutex_;
  bool terminal_;
  bool line_shown_ = false;
  std::string task_;
  Clock::time_point started_;
  Clock::time_point shown_;
  std::map<std::string, double> seconds_by_stage_;
  std::set<std::string> failures_;  // so that a file that fails in several stages is reported once
};

// Gives a count with its noun, as in "1 play" and "2 plays".
std::string Counted(int count, std::string_view noun);

// Returns the message as one line with no control characters.
std::string Printable(std::string_view message);

}  // namespace filmroom::cli
