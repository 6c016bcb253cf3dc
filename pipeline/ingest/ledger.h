#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "data/library/library.h"
#include "pipeline/ingest/inputs.h"
#include "pipeline/observer.h"

namespace filmroom::pipeline {

struct Settled {
  int inputs = 0;  // that the library already has
  int sheets = 0;
  std::vector<std::string> play_ids;  // of those inputs
};

// Takes out of `inputs` all that need not be read, and prepares the rest. It stores breakdown
// sheets, and passes over an input whose content has been read with the same `options`, bringing
// its plays up to date if it has moved. With `again`, everything is read.
Settled Settle(std::vector<Input>& inputs, const std::string& options, bool again,
               const library::Library& library, Observer& observer);

// Where a play of this input comes from.
Origin OriginOf(const Input& input);

// The id of the row that an input leaves when it has no content to be named by.
std::string UnreadId(const std::filesystem::path& path);

}  // namespace filmroom::pipeline
