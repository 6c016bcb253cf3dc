#include "pipeline/catalog/play_sequence.h"

#include <algorithm>
#include <unordered_set>

namespace filmroom::pipeline {

PlaySequence SequenceOf(Selection selection, std::span<const size_t> order) {
  PlaySequence sequence{std::move(selection)};
  sequence.items.reserve(order.size());
  for (const size_t entry : order) sequence.items.push_back({entry});
  return sequence;
}

PlaySequence SequenceOf(Selection selection, const Playlist& playlist) {
  const Catalog& catalog = *selection.catalog;
  std::unordered_set<size_t> unlisted(selection.chosen.begin(), selection.chosen.end());
  PlaySequence sequence{.selection = std::move(selection), .hand_picked = true};
  std::vector<size_t>& chosen = sequence.selection.chosen;
  chosen.clear();
  for (const PlaylistItem& item : playlist.items) {
    const Entry* entry = catalog.FindPlay(item.play);
    if (entry == nullptr) continue;
    const size_t i = entry - catalog.entries.data();
    if (unlisted.erase(i) == 0) continue;
    sequence.items.push_back({i, item.note});
    chosen.push_back(i);
  }
  std::ranges::sort(chosen);
  return sequence;
}

PlaySequence SequenceOf(Selection selection, std::span<const std::string> ids) {
  Playlist playlist;
  playlist.items.reserve(ids.size());
  for (const std::string& id : ids) playlist.items.push_back({id});
  return SequenceOf(std::move(selection), playlist);
}

}  // namespace filmroom::pipeline
