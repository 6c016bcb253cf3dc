#pragma once

#include <vector>

#include "data/model/play.h"
#include "data/model/play_summary.h"

namespace filmroom::labeling {

// A play as scouting reads it. The play need only have its whole-play facts and its tags, since the
// summary stands in for its tracks.
struct PlayView {
  const Play& play;
  const PlaySummary& summary;
};

// Positions in a span of PlayView.
using PlayIndices = std::vector<size_t>;

}  // namespace filmroom::labeling
