#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "data/library/library.h"
#include "data/model/field.h"
#include "pipeline/batch/inputs.h"
#include "pipeline/batch/play_writer.h"
#include "pipeline/job/observer.h"
#include "pipeline/job/resources.h"

namespace filmroom::pipeline {

struct IngestOptions {
  // Without one, film is tried under each code and tables are taken to be the NFL's.
  std::optional<Field> field;
  std::filesystem::path calibration;  // a table of picture-to-field points; it needs the `field`
  Shard shard;
  bool again = false;  // whether to decode and read even what the library already has
  int tracker_seed = 0;
  // The most that the library's cache of detections and cameras may take. With 0, nothing is
  // cached.
  int cache_mb = 2000;
  std::optional<int> players_a_side;  // without it, the usual number of the field's code
  tables::StatedUnits units;          // of tracking tables
};

// Turns film, still pictures, tracking tables and folders of them into labeled plays in the
// library, and then lets the clips of each game help each other.
// It reads only what is new, and stores breakdown sheets as they are. An input that cannot be read
// is reported and leaves a skipped row; the others go on.
IngestSummary Ingest(std::span<const std::filesystem::path> paths, const IngestOptions& options,
                     const library::Library& library, const Resources& resources,
                     Observer& observer);

// Reads a play's film again, under the field that it was read with, as its clicked points call for.
void ReadAgain(const Play& play, const library::Library& library, const Resources& resources,
               Observer& observer);

}  // namespace filmroom::pipeline
