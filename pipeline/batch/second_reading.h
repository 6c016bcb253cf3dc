#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "data/library/library.h"
#include "pipeline/graph/ingest_graph.h"

namespace filmroom::pipeline {

struct RefinedPlay {
  std::string id;
  Status status = Status::kOk;
};

// Sends the hard clips of these folders through the graph again, with the prior that the clear
// clips of the same game give: the field's code, the camera's place and the teams' colors. A clip
// is read again only when those clips have changed, and the result does not depend on the order in
// which they came.
std::vector<RefinedPlay> ReadHardClipsAgain(const std::set<std::filesystem::path>& folders,
                                            const library::Library& library,
                                            const IngestGraph& graph);

}  // namespace filmroom::pipeline
