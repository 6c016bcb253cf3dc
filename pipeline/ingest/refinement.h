#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "data/library/library.h"
#include "labeling/label.h"
#include "pipeline/observer.h"
#include "tracking/film/evidence.h"

namespace filmroom::pipeline {

struct RefinedPlay {
  std::string id;
  Status status = Status::kOk;
};

// Reads the hard clips of these folders again, with what the clear clips of the same game in the
// same folder can tell them: the field's code, the camera's place and the teams' colours. A clip
// is read again only when those clips have changed, and the result does not depend on the order in
// which they came.
std::vector<RefinedPlay> RefineGames(const std::set<std::filesystem::path>& folders,
                                     const library::Library& library,
                                     const tracking::Networks& networks,
                                     const labeling::Knowledge& knowledge, Observer& observer);

}  // namespace filmroom::pipeline
