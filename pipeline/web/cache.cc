#include "pipeline/web/cache.h"

#include <map>

#include <condition_variable>
#include <mutex>
#include <set>
#include "data/base/files.h"
#include "pipeline/web/access_control.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

constexpr uintmax_t kMaxBytes = uintmax_t{2} << 30;

// Lets one thread at a time work on a file, so that the others find it made.
class Turn {
 public:
  explicit Turn(fs::path path) : path_(std::move(path)) {
    std::unique_lock lock(mutex);
    freed.wait(lock, [&] { return busy.insert(path_).second; });
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    const std::lock_guard lock(mutex);
    busy.erase(path_);
    freed.notify_all();
  }

 private:
  static inline std::mutex mutex;
  static inline std::condition_variable freed;
  static inline std::set<fs::path> busy;

  fs::path path_;
};

void EvictOldest(const fs::path& folder) {
  std::error_code error;
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.is_regular_file(error))
      newest_first.emplace(entry.last_write_time(error), entry.path());
  }
  uintmax_t bytes = 0;
  for (const auto& [time, path] : newest_first) {
    const uintmax_t size = fs::file_size(path, error);
    if (!error && (bytes += size) > kMaxBytes) fs::remove(path, error);
  }
}

}  // namespace

fs::path CachePath(const library::Library& library, const std::string& name) {
  return library.folder() / "cache" / name;
}

fs::path Cached(const library::Library& library, const std::string& name,
                const std::function<void(const fs::path&)>& make) {
  fs::path path = CachePath(library, name);
  const Turn turn(path);
  if (fs::exists(path)) return path;
  const TemporaryFolder staging(library);
  make(staging.folder() / name);
  EvictOldest(path.parent_path());
  fs::rename(staging.folder() / name, path);
  return path;
}

TemporaryFolder::TemporaryFolder(const library::Library& library)
    : folder_(CachePath(library, NewToken())) {
  MakeFolder(folder_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

}  // namespace filmroom::web
