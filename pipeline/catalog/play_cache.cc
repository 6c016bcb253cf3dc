#include "pipeline/catalog/play_cache.h"

#include <fmt/core.h>

#include <algorithm>

#include "data/base/digest.h"
#include "data/library/hdf5_file.h"

namespace filmroom::pipeline {

PlayCache::PlayCache(const Catalog& catalog, const std::string& name)
    : catalog_(catalog),
      folder_(DerivedFolder(catalog.corrector.library()) / name),
      file_of_entry_(catalog.entries.size()) {
  // A folder of a whole season's clips is one game, which then takes several files.
  constexpr size_t kMaxPlaysPerFile = 256;
  for (const Game& game : catalog.games) {
    for (size_t i = 0; i < game.entries.size(); ++i) {
      if (i % kMaxPlaysPerFile == 0)
        files_.push_back(
            {folder_ / fmt::format("{}-{}.h5", Digest(game.notes.key), i / kMaxPlaysPerFile)});
      files_.back().ids.insert(catalog.entries[game.entries[i]].play.id);
      file_of_entry_[game.entries[i]] = files_.size() - 1;
    }
  }
}

std::shared_ptr<library::ResultCache> PlayCache::FileOf(const Entry& entry) {
  const std::lock_guard lock(mutex_);
  File& file = files_.at(file_of_entry_.at(&entry - catalog_.entries.data()));
  if (!file.open) file.open = std::make_shared<library::ResultCache>(file.path);
  return file.open;
}

void PlayCache::File::Close() {
  if (open) open->Save([&](const std::string& id) { return ids.contains(id); });
  open.reset();
}

void PlayCache::Close(const Entry& entry) {
  const std::lock_guard lock(mutex_);
  files_.at(file_of_entry_.at(&entry - catalog_.entries.data())).Close();
}

void PlayCache::Save() {
  const std::lock_guard lock(mutex_);
  std::set<std::filesystem::path> wanted;
  for (File& file : files_) {
    file.Close();
    wanted.insert(file.path);
  }
  std::error_code read_only;
  for (const std::filesystem::path& path : library::ArchivesIn(folder_)) {
    if (!wanted.contains(path)) remove(path, read_only);
  }
}

}  // namespace filmroom::pipeline
