#pragma once

// Plays in the order in which they are watched or cut up.

#include <span>
#include <string>
#include <vector>

#include "data/model/playlist.h"
#include "pipeline/catalog/selection.h"

namespace filmroom::pipeline {

struct PlaySequence {
  struct Item {
    size_t entry = 0;  // of the selection's catalog
    std::string note;
  };

  Selection selection;  // of exactly the items' plays
  std::vector<Item> items;
  bool hand_picked = false;  // whether a person named each play, rather than a filter
};

// `order` has each of the selection's plays once.
PlaySequence SequenceOf(Selection selection, std::span<const size_t> order);

// These keep the list's order, and leave out its plays that the selection does not have.
PlaySequence SequenceOf(Selection selection, const Playlist& playlist);
PlaySequence SequenceOf(Selection selection, std::span<const std::string> ids);

}  // namespace filmroom::pipeline
