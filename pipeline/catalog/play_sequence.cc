#include "pipeline/catalog/play_sequence.h"

#include <algorithm>
#include <unordered_map>

namespace filmroom::pipeline {

PlaySequence SequenceOf(Selection selection, std::span<const size_t> order) {
  PlaySequence sequence{std::move(selection)};
  sequence.items.reserve(order.size());
  for (const size_t entry : order) sequence.items.push_back({entry});
  return sequence;
}

PlaySequence SequenceOf(Selection selection, const Playlist& playlist) {
  std::unordered_map<std::string_view, size_t> unlisted;
  for (const size_t i : selection.chosen) unlisted[selection.catalog->entries[i].play.id] = i;
  PlaySequence sequence{.selection = std::move(selection), .hand_picked = true};
  std::vector<size_t>& chosen = sequence.selection.chosen;
  chosen.clear();
  for (const PlaylistItem& item : playlist.items) {
    const auto found = unlisted.extract(item.play);
    if (!found) continue;
    sequence.items.push_back({found.mapped(), item.note});
    chosen.push_back(found.mapped());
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
