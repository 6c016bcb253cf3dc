#include "data/library/origins.h"

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include "data/base/error.h"
#include "data/base/platform.h"
#include "data/library/hdf5_file.h"

namespace filmroom::library {
namespace {

struct StampedOrigin {
  std::string stamp;
  std::optional<PlayOrigin> play;  // empty if the file is damaged, or is a copy under another name
};
using OriginsByFile = std::unordered_map<std::string, StampedOrigin>;

std::optional<PlayOrigin> OriginInFile(const Library& library, const std::string& path) try {
  const Play play = library.LoadFile(path).play;
  if (library.FileOf(kPlays, play.id) != path) return std::nullopt;
  return PlayOrigin{play.id, play.source, play.origin};
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

std::vector<PlayOrigin> ListOrigins(const Library& library) {
  // Loading this many plays takes about as long as reading a large library's index.
  constexpr size_t kMaxLoaded = 32;
  static std::mutex mutex;
  static OriginsByFile remembered;
  const std::lock_guard lock(mutex);
  OriginsByFile files;
  std::vector<std::string> changed;
  for (const std::filesystem::path& path : ArchivesIn(library.folder() / kPlays)) {
    StampedOrigin& file = files[path] = {FileStamp(path)};
    const auto known = remembered.find(path);
    if (known != remembered.end() && known->second.stamp == file.stamp && known->second.play) {
      file = known->second;
    } else {
      changed.push_back(path);
    }
  }
  if (changed.size() <= kMaxLoaded) {
    for (const std::string& path : changed) files[path].play = OriginInFile(library, path);
  } else {
    for (Play& play : library.List().plays)
      files[library.FileOf(kPlays, play.id)].play = {play.id, play.source, std::move(play.origin)};
  }
  std::vector<PlayOrigin> origins;
  for (const auto& [path, file] : files) {
    if (file.play) origins.push_back(*file.play);
  }
  std::ranges::sort(origins, {}, &PlayOrigin::id);
  remembered = std::move(files);
  return origins;
}

}  // namespace filmroom::library
