#pragma once

#include <span>
#include <vector>

#include "data/base/vec2.h"
#include "data/model/track.h"

namespace filmroom::labeling {

// A player at one instant.
struct TrackPoint {
  int track = 0;  // an index
  int team = 0;
  Vec2 position;
};

// The players whose tracks cover the instant.
std::vector<TrackPoint> TrackPointsAt(std::span<const Track> tracks, double time_s);

// The mean velocity over as much of the period as the track covers.
Vec2 VelocityOver(const Track& track, double from_s, double to_s);

// The median x of one team.
double TeamX(std::span<const TrackPoint> players, int team);

// The instants from the tracks' first sample to their last, a tick apart.
std::vector<double> TickTimes(std::span<const Track> tracks);

}  // namespace filmroom::labeling
