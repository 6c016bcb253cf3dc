#include "pipeline/batch/relocation.h"

#include <algorithm>

#include "pipeline/batch/input_identity.h"
#include "pipeline/catalog/clip_names.h"
#include "pipeline/graph/stages.h"

namespace filmroom::pipeline {
namespace {

void CopyNotes(const std::string& from, const std::string& to, std::vector<GameNotes>& notes,
               const library::Library& library) {
  const auto found = std::ranges::find(notes, from, &GameNotes::key);
  if (found == notes.end() || std::ranges::count(notes, to, &GameNotes::key) > 0) return;
  notes.push_back(GameNotes(*found));
  notes.back().key = to;
  Store(library, notes.back());
}

}  // namespace

void Relocate(library::Receipt receipt, const Input& input, const IngestCache& cache,
              std::vector<GameNotes>& notes, const library::Library& library) {
  const Origin now = OriginOf(input);
  for (const std::string& id : receipt.play_ids) {
    const Origin& before = cache.StoredOrigin(id);
    // Naming a wide clip alone does not take its tight one away.
    const bool same_angles = now.other_angles.empty() || before.other_angles == now.other_angles;
    if (before.reading != receipt.reading || (before.path == now.path && same_angles)) continue;
    library::StoredPlay stored = library.LoadStored(id);
    Play& play = stored.play;
    play.source = input.path;
    play.origin.path = now.path;
    play.origin.other_angles = now.other_angles;
    play.origin.later_parts = now.later_parts;
    if (!play.origin.whole_game) play.origin.number = NumberByName(play);
    library.Store(std::move(stored));
  }
  library.Remove(UnreadId(input.path));
  if (receipt.path == now.path && receipt.stamp == input.stamp) return;
  CopyNotes(receipt.path, now.path, notes, library);
  CopyNotes(GameFolderOf(receipt.path), GameFolderOf(now.path), notes, library);
  receipt.path = now.path;
  receipt.stamp = input.stamp;
  Store(library, receipt);
}

}  // namespace filmroom::pipeline
