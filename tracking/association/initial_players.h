#pragma once

// Reduces the tracklets around the snap to one point for each person, from which the formation is
// read.

#include <span>
#include <vector>

#include "data/model/lineup.h"
#include "tracking/association/tracklets.h"

namespace filmroom::tracking {

// The people whom the tracklets show at or about an instant, the best supported first.
std::vector<WeightedPoint> PointsAt(std::span<const FrameDetections> frames,
                                    std::span<const Tracklet> tracklets, double time_s);

// The time at which the most players are in plain sight.
double ClearestMoment(std::span<const FrameDetections> frames);

}  // namespace filmroom::tracking
