#pragma once

#include "data/model/chart.h"
#include "data/model/track.h"

namespace filmroom::labeling {

// A player's highest speed between the snap and the end of the play, in yards a second.
double TopSpeed(const Track& track, const Chart& chart);

}  // namespace filmroom::labeling
