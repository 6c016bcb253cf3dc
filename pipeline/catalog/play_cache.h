#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "data/library/result_cache.h"
#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Keeps a large result for each play, in a folder with a file for each game, so that a change to
// one game rewrites only that game's file. A file is read when it is first needed. Any thread may
// use it.
class PlayCache {
 public:
  // The catalog must outlive this.
  PlayCache(const Catalog& catalog, const std::string& name);

  // The file that has the entry's result, which goes by the play's id.
  std::shared_ptr<library::ResultCache> FileOf(const Entry& entry);

  // Saves the file of the entry if it is open, and frees its memory.
  void Close(const Entry& entry);
  // Saves the open files, and deletes those of games that are gone.
  void Save();

 private:
  struct File {
    std::filesystem::path path;
    std::set<std::string> ids;
    std::shared_ptr<library::ResultCache> open;

    void Close();
  };

  const Catalog& catalog_;
  std::filesystem::path folder_;
  std::mutex mutex_;
  std::vector<File> files_;
  std::vector<size_t> file_of_entry_;
};

}  // namespace filmroom::pipeline
