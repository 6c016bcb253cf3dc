#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string_view>

namespace filmroom {

// Keeps a command from writing over the user's files. It lets filmroom replace what filmroom wrote.
class OutputGuard {
 public:
  // Says whether filmroom wrote a file, given the file's first few kilobytes.
  using IsOwn = std::function<bool(std::string_view opening)>;

  OutputGuard() = default;
  // With `force`, anything may be replaced. Without it, none of the `inputs` may.
  explicit OutputGuard(bool force, const std::set<std::filesystem::path>& inputs = {});

  // Throws InputError if writing to `path` would replace an input, or a file that is not our own.
  void Check(const std::filesystem::path& path, const IsOwn& is_own) const;

 private:
  bool force_ = false;
  std::set<std::filesystem::path> inputs_;  // with links followed
};

}  // namespace filmroom
