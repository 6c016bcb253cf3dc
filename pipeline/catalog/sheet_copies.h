#pragma once

// Finds the sheets that hold the same game, whatever their names and formats, and though one has
// been filled in, renumbered or cut down to one side of the ball. The method is shingling: games
// share a down, distance and yard line by chance, but seldom two in a row.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

class CopyFinder {
 public:
  // `index` is the caller's number for the game.
  void Add(const Game& game, size_t index);

  // The game among those added that has most of this one's plays, or most of whose plays it has.
  std::optional<size_t> OriginalOf(const Game& game) const;

 private:
  struct Shingle {
    size_t game = 0;
    std::optional<int> gain;
  };
  struct Original {
    int plays = 0;
    std::string opponent;
  };

  std::multimap<std::string, Shingle> shingles_;
  std::map<size_t, Original> originals_;
};

}  // namespace filmroom::pipeline
