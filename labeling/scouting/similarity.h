#pragma once

// Nearest-neighbor search and leader clustering of plays, by the distance of play_distance.h.

#include <span>
#include <string>
#include <vector>

#include "labeling/scouting/play_distance.h"
#include "labeling/scouting/play_view.h"

namespace filmroom::labeling {

struct SimilarPlay {
  size_t index = 0;
  PlayDistance distance;
};

// Finds the `count` candidates that are nearest to the play at `query`, nearest first.
std::vector<SimilarPlay> FindSimilarPlays(std::span<const PlayView> plays, size_t query,
                                          std::span<const size_t> candidates, size_t count);

// Groups the plays at `indices` by what their players did, whatever they are called and to
// whichever side they went. The largest group comes first, and each starts with its medoid.
std::vector<PlayIndices> GroupByConcept(std::span<const PlayView> plays,
                                        std::span<const size_t> indices);

}  // namespace filmroom::labeling
