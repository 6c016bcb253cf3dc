#include "pipeline/web/cache.h"

#include <map>

#include "data/model/text.h"
#include "pipeline/web/guard.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

constexpr uintmax_t kMostBytes = uintmax_t{2} << 30;

void Trim(const fs::path& folder) {
  std::error_code gone;
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.is_regular_file(gone))
      newest_first.emplace(entry.last_write_time(gone), entry.path());
  }
  uintmax_t bytes = 0;
  for (const auto& [time, path] : newest_first) {
    const uintmax_t size = fs::file_size(path, gone);
    if (!gone && (bytes += size) > kMostBytes) fs::remove(path, gone);
  }
}

}  // namespace

fs::path CachePath(const library::Library& library, const std::string& name) {
  return library.folder() / "cache" / name;
}

fs::path Cached(const library::Library& library, const std::string& name,
                const std::function<void(const fs::path&)>& make) {
  fs::path path = CachePath(library, name);
  if (fs::exists(path)) return path;
  const Workbench bench(library);
  make(bench.folder() / name);
  Trim(path.parent_path());
  fs::rename(bench.folder() / name, path);
  return path;
}

Workbench::Workbench(const library::Library& library) : folder_(CachePath(library, NewToken())) {
  MakeFolder(folder_);
}

Workbench::~Workbench() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

}  // namespace filmroom::web
