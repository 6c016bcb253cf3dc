#pragma once

#include <map>
#include <string>

#include "data/library/records.h"
#include "pipeline/graph/input.h"

namespace filmroom::pipeline {

// What a library has read already, by its receipts and its index as they were when this was made.
class IngestCache {
 public:
  explicit IngestCache(const library::Library& library);

  // The fingerprint of a file that has not been touched since its receipt. Empty for any other.
  std::string KnownFingerprint(const Input& input) const;

  // Every input of the batch must be noted before any is looked up, because it may have replaced a
  // file that has a receipt.
  void NoteContent(const Input& input);

  // A receipt of the same reading whose plays are all still there, or null.
  const library::Receipt* Find(const Input& input) const;
  // Whether the receipt's file still has the content that was read.
  bool StillHolds(const library::Receipt& receipt) const;

  // Tells an input which of its plays an interrupted run has stored.
  void Resume(Input& input) const;

  const Origin& StoredOrigin(const std::string& id) const { return origins_.at(id); }

 private:
  std::map<std::string, Origin> origins_;  // by id
  std::multimap<std::string, std::string> ids_by_reading_;
  std::map<std::string, library::Receipt> receipts_;  // by path
  std::multimap<std::string, std::string> paths_by_reading_;
  std::map<std::string, std::string> readings_now_;  // of this batch, by path
};

}  // namespace filmroom::pipeline
