#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "data/library/library.h"
#include "data/library/packing.h"

namespace filmroom::library {

// The folder of a library's result caches. Any of it may be deleted at any time.
std::filesystem::path DerivedFolder(const Library& library);

// A file of named results that are slow to work out. Each goes with its basis, which is a digest of
// all that it follows from, so a stale result is never found, whichever process wrote last. A file
// that cannot be read or written is no fault. Any thread may use it.
class ResultCache {
 public:
  // With an empty path, nothing is read or saved.
  explicit ResultCache(std::filesystem::path path);

  template <typename T>
  std::optional<T> Find(const std::string& name, const std::string& basis) const {
    const std::lock_guard lock(mutex_);
    const auto found = results_.find(name);
    if (found == results_.end() || found->second.basis != basis) return std::nullopt;
    return Unpack<T>(found->second.bytes);
  }

  // Replaces any result of that name.
  void Put(const std::string& name, const std::string& basis, const auto& value) {
    PutBytes(name, {basis, Pack(value)});
  }

  // Drops the results whose names are not wanted, and writes the file if anything has changed.
  void Save(const std::function<bool(const std::string& name)>& is_wanted);

 private:
  struct Result {
    std::string basis;
    std::string bytes;

    friend bool operator==(const Result&, const Result&) = default;
  };

  void PutBytes(const std::string& name, Result result);

  std::filesystem::path path_;
  mutable std::mutex mutex_;
  std::map<std::string, Result> results_;
  bool changed_ = false;
};

}  // namespace filmroom::library
