#pragma once

#include <span>
#include <vector>

#include "data/model/vec2.h"
#include "tracking/players/particle_cloud.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// One player's particle filter.
struct Filter {
  int team = 0;
  ParticleCloud cloud;
  int sighting = -1;  // the one that is most likely his in the last snapshot; -1 if none is

  bool seen() const { return sighting >= 0; }
};

// Weighs the filters' particles by a snapshot. The filters share out its sightings and keep off
// each other's ground (Hess and Fern, 2009).
void UpdateFilters(std::span<Filter> filters, const Snapshot& snapshot);

}  // namespace filmroom::tracking
