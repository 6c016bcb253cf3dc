#pragma once

// LIB/cache: converted clips, pages and downloads. Any of it may be deleted at any time.

#include <filesystem>
#include <functional>
#include <string>

#include "data/library/library.h"

namespace filmroom::web {

std::filesystem::path CachePath(const library::Library& library, const std::string& name);

// The cache's file of that name, which `make` writes if it is absent. It is made once however many
// ask for it, and appears atomically, and the oldest files are deleted once the others reach 2 GB.
std::filesystem::path Cached(const library::Library& library, const std::string& name,
                             const std::function<void(const std::filesystem::path&)>& make);

// A folder in the cache that the destructor deletes, with all that is in it.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const library::Library& library);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
};

}  // namespace filmroom::web
