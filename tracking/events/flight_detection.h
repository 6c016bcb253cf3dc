#pragma once

// Finds a thrown ball among a shot's moving specks. Specks are chained along smooth paths, and a
// parabola in space is fitted to each chain by linear least squares. Gravity is known, so one
// camera gives the ball's distance too.

#include <span>
#include <vector>

#include "data/model/ball_flight.h"
#include "tracking/association/field_detection.h"

namespace filmroom::tracking {

struct FlightOptions {
  // Clutter often makes chains of five, and seldom one of six that also falls as a ball does.
  int min_sightings = 6;
  // A hand-held phone's aim is known to about this.
  double max_error_rad = 0.0025;
  // A pass is faster than any runner, and no arm reaches the upper limit.
  double min_speed_yd_per_s = 7;
  double max_speed_yd_per_s = 34;
  double max_height_yd = 20;
};

// Returns the flights in time order. None overlaps another.
std::vector<BallFlight> FindFlights(std::span<const FrameDetections> frames,
                                    const FlightOptions& options = {});

}  // namespace filmroom::tracking
