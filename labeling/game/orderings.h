#pragma once

// The ways in which a list of clips may have been made, from a whole game to a shuffled playlist.

#include <span>
#include <vector>

#include "labeling/game/forward_backward.h"

namespace filmroom::labeling {

struct ListHypothesis {
  double prior = 0;
  bool in_order = true;            // whether one play can be read against the next
  std::vector<LinkChances> links;  // one for each play
};

std::vector<ListHypothesis> ListHypotheses(std::span<const PlayEvidence> plays, const Field& field);

}  // namespace filmroom::labeling
