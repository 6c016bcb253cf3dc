#pragma once

#include <span>
#include <vector>

#include "data/model/track.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// Links sightings from frame to frame for as long as that is easy. A player may get several
// tracks, one after another, and a hidden one gets none: they serve to find the snap and the
// formation, from which the particle filter starts.
std::vector<Track> LinkSightings(std::span<const Snapshot> snapshots);

}  // namespace filmroom::tracking
