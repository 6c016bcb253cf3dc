#include "pipeline/batch/ingest_cache.h"

#include <algorithm>

#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/library/origins.h"

namespace filmroom::pipeline {

using library::Receipt;

IngestCache::IngestCache(const library::Library& library) {
  for (library::PlayOrigin& play : ListOrigins(library)) {
    ids_by_reading_.emplace(play.origin.reading, play.id);
    origins_.emplace(play.id, std::move(play.origin));
  }
  for (Receipt& receipt : library::LoadReceipts(library)) {
    paths_by_reading_.emplace(receipt.reading, receipt.path);
    receipts_.emplace(receipt.path, std::move(receipt));
  }
}

std::string IngestCache::KnownFingerprint(const Input& input) const {
  const auto receipt = receipts_.find(InFull(input.path));
  return receipt != receipts_.end() && receipt->second.stamp == input.stamp
             ? receipt->second.fingerprint
             : "";
}

void IngestCache::NoteContent(const Input& input) {
  readings_now_[InFull(input.path)] = input.reading;
}

const Receipt* IngestCache::Find(const Input& input) const {
  const Receipt* found = nullptr;
  for (auto [entry, end] = paths_by_reading_.equal_range(input.reading); entry != end; ++entry) {
    const Receipt& receipt = receipts_.at(entry->second);
    const bool whole = std::ranges::all_of(receipt.play_ids, [&](const std::string& id) {
      if (!origins_.contains(id)) return false;
      // Two tables may hold the same play, and then the later one's stands.
      const Origin& origin = origins_.at(id);
      return origin.reading == receipt.reading ||
             (!origin.game.empty() && origin.path != receipt.path);
    });
    if (whole && (found == nullptr || StillHolds(receipt))) found = &receipt;
  }
  return found;
}

bool IngestCache::StillHolds(const Receipt& receipt) const {
  const auto now = readings_now_.find(receipt.path);
  return now != readings_now_.end() ? now->second == receipt.reading
                                    : FileStamp(receipt.path) == receipt.stamp;
}

void IngestCache::Resume(Input& input) const {
  // With a receipt, the run was not interrupted: the missing plays were removed.
  if (paths_by_reading_.contains(input.reading)) return;
  for (auto [entry, end] = ids_by_reading_.equal_range(input.reading); entry != end; ++entry) {
    const Origin& origin = origins_.at(entry->second);
    if (origin.path != InFull(input.path)) continue;
    input.stored_ids.insert(entry->second);
    input.stored_to_s = std::max(input.stored_to_s, origin.to_s);
  }
}

}  // namespace filmroom::pipeline
