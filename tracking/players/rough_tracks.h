#pragma once

#include <span>
#include <vector>

#include "data/model/track.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

struct RoughTrack {
  struct Link {
    int snapshot = 0;
    int sighting = 0;
  };

  Track track;
  std::vector<Link> links;  // one for each of its samples
  double score = 0;         // the mean of its sightings'
  double chance_of_team = 0;
};

// Links sightings from frame to frame for as long as that is easy. A player may get several
// tracks, one after another, and a hidden one gets none. They serve to find the formation, from
// which the particle filters start, and players whom the filters have lost.
std::vector<RoughTrack> LinkSightings(std::span<const Snapshot> snapshots);

}  // namespace filmroom::tracking
