#include "pipeline/cli/console.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "data/base/platform.h"
#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::cli {
namespace {

constexpr double kTerminalEveryS = 0.25;
constexpr double kLogEveryS = 5;

std::string Duration(double seconds) {
  return seconds < 90 ? fmt::format("{} s", Round(seconds) + 1)
                      : fmt::format("{} min", Round(seconds / 60));
}

}  // namespace

std::string Counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string Printable(std::string_view message) {
  std::string line = AsUtf8(message);
  std::ranges::replace_if(
      line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  return line;
}

Console::Console() : terminal_(IsTerminal(stderr)) {}

void Console::Progress(std::string_view task, double share) {
  const std::lock_guard lock(mutex_);
  const Clock::time_point now = Clock::now();
  const auto since = [&](Clock::time_point then) {
    return std::chrono::duration<double>(now - then).count();
  };
  if (task != task_) {
    task_ = task;
    started_ = shown_ = now;
  }
  if (since(shown_) < (terminal_ ? kTerminalEveryS : kLogEveryS) || !(share > 0)) return;
  shown_ = now;
  ClearLine();
  fmt::print(stderr, "{}: {:.0f}%, about {} left{}", task, 100 * share,
             Duration(since(started_) * (1 - share) / share), terminal_ ? "" : "\n");
  line_shown_ = terminal_;
}

void Console::Spent(std::string_view stage, double seconds) {
  const std::lock_guard lock(mutex_);
  seconds_by_stage_[std::string(stage)] += seconds;
}

void Console::Notice(const std::string& message) {
  const std::lock_guard lock(mutex_);
  ClearLine();
  fmt::print(stderr, "{}\n", Printable(message));
}

void Console::Failure(const std::string& message) {
  std::unique_lock lock(mutex_);
  if (!failures_.insert(message).second) return;
  lock.unlock();
  Notice(message);
}

void Console::Summary(const std::string& line) {
  const std::lock_guard lock(mutex_);
  ClearLine();
  task_.clear();
  fmt::print("{}\n", Printable(line));
  std::fflush(stdout);
}

void Console::ClearLine() {
  if (line_shown_) std::fputs("\r\x1B[K", stderr);
  line_shown_ = false;
}

}  // namespace filmroom::cli
