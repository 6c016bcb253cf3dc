#pragma once

// The distance between two plays, by optimal assignment of their backs and receivers.

#include <span>

#include "data/model/play_summary.h"

namespace filmroom::labeling {

struct PlayDistanceOptions {
  // How many samples of each path are compared. The first alone compares formations.
  size_t samples = PathSamples().size();
  bool allow_mirror = true;
  // A distance that is surely greater than this is not computed, and is given as infinite.
  double max_yd = 1e9;
};

struct PlayDistance {
  double mean_yd = 0;     // between paired players
  bool mirrored = false;  // whether the mirror image was the nearer
};

// The mean distance between paired players, with no mirroring. `samples` and `max_yd` are as in the
// options.
double PathsDistance(std::span<const PathSamples> a, std::span<const PathSamples> b, size_t samples,
                     double max_yd = PlayDistanceOptions().max_yd);

// Measures from `a` to `b` or to the mirror image of `b`, whichever is nearer. The distance is
// infinite if either play has no paths.
PlayDistance ComparePlays(const PlaySummary& a, const PlaySummary& b,
                          const PlayDistanceOptions& options = {});

}  // namespace filmroom::labeling
