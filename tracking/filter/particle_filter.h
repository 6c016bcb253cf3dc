#pragma once

#include <span>
#include <vector>

#include "data/base/vec2.h"
#include "tracking/association/field_detection.h"
#include "tracking/filter/particle_cloud.h"

namespace filmroom::tracking {

// One player's particle filter.
struct PlayerFilter {
  int team = 0;
  ParticleCloud cloud;
  int detection = -1;  // the one that is most likely his in the last frame; -1 if none is

  int assigned = -1;  // the one that is known to be his in the coming frame; -1 if none is

  bool seen() const { return detection >= 0; }
};

// The measurement update of one particle filter for each player (Hess and Fern, 2009). The filters
// that have no assigned detection share out the rest by joint probabilistic data association, and
// teammates repel each other.
void UpdateFilters(std::span<PlayerFilter> filters, const FrameDetections& frame,
                   const MeasurementModel& model);

}  // namespace filmroom::tracking
