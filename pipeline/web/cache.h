#pragma once

// LIB/cache: converted clips, pages and downloads. Any of it may be deleted at any time.

#include <filesystem>
#include <functional>
#include <string>

#include "data/library/library.h"

namespace filmroom::web {

std::filesystem::path CachePath(const library::Library& library, const std::string& name);

// The cache's file of that name, which `make` writes if it is absent. It appears whole or not at
// all, and the oldest files go once there are 2 GB of others.
std::filesystem::path Cached(const library::Library& library, const std::string& name,
                             const std::function<void(const std::filesystem::path&)>& make);

// A folder in the cache that goes, with all in it, when this does.
class Workbench {
 public:
  explicit Workbench(const library::Library& library);
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;
  ~Workbench();

  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
};

}  // namespace filmroom::web
