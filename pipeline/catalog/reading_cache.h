#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "labeling/game/read_game.h"

namespace filmroom::pipeline {

// Keeps the games' readings in a file, by a digest of their evidence, so that a listing reads only
// the games that have changed. One that cannot be read or written is no fault. Any thread may use
// it.
class ReadingCache {
 public:
  explicit ReadingCache(std::filesystem::path path);

  std::vector<labeling::PlayReading> ReadGame(std::span<const labeling::PlayEvidence> plays,
                                              const Field& field);

  // Stores the games that were asked for, and drops the others.
  void Save();

 private:
  using Readings = std::map<std::string, std::vector<labeling::PlayReading>>;

  std::filesystem::path path_;
  std::mutex mutex_;
  Readings stored_;
  Readings used_;
};

}  // namespace filmroom::pipeline
