#pragma once

#include <string>
#include <vector>

#include "data/base/gaussian2d.h"

namespace filmroom {

struct TrackSample {
  double time_s = 0;
  Vec2 position;            // on the field, below the shoulders
  bool observed = true;     // false where the position is inferred
  Covariance2d covariance;  // of the position; zero if it is not known, as in a table

  friend bool operator==(const TrackSample&, const TrackSample&) = default;
};

struct Track {
  std::string player;
  int team = 0;                      // 0 or 1; labeling decides which of them has the ball
  std::vector<TrackSample> samples;  // in time order, never empty

  bool Covers(double time_s) const;

  // Interpolates between samples, and holds the end positions outside them.
  Vec2 At(double time_s) const;

  const TrackSample& NearestSample(double time_s) const;
  // Whether the sample nearest in time was observed.
  bool ObservedAt(double time_s) const;
  bool ObservedBetween(double from_s, double to_s) const;

  friend bool operator==(const Track&, const Track&) = default;
};

}  // namespace filmroom
