#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "data/library/stored_paths.h"
#include "data/model/play.h"
#include "data/model/play_summary.h"

namespace filmroom::library {

struct Listing {
  // In the order of their ids. Each has only its origin and the facts of the whole play, and of
  // its players only the one who was thrown the ball.
  std::vector<Play> plays;
  std::vector<PlaySummary> summaries;  // one for each play
  std::vector<std::string> faults;     // a message for each play file that cannot be read
};

// A play that can be listed.
struct IndexedFile {
  std::filesystem::path path;  // of its own file
  std::string stamp;           // of all that it follows from
};

// Is told what share of the plays has been listed, each time that one has had to be loaded.
using ListingProgress = std::function<void(double share)>;

// Lists plays, loading only those that have changed since the index was written, and brings the
// index up to date. It is only a cache, so one that cannot be read or written is no fault.
Listing ListPlays(std::span<const IndexedFile> sources,
                  const std::function<Play(const IndexedFile&)>& load,
                  const std::filesystem::path& index, const StoredPaths& paths,
                  const ListingProgress& progress = {});

}  // namespace filmroom::library
