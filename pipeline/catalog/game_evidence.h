#pragma once

#include <span>
#include <vector>

#include "labeling/game/evidence.h"
#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// The snaps of a game in order, as labeling/game takes them.
struct GameEvidence {
  std::vector<size_t> entries;
  std::vector<labeling::PlayEvidence> plays;  // one for each
};

GameEvidence EvidenceOf(const Game& game, std::span<const Entry> entries);

}  // namespace filmroom::pipeline
