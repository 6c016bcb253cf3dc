#pragma once

#include <string>
#include <vector>

#include "data/model/vec2.h"

namespace filmroom {

struct TrackSample {
  double time_s = 0;
  Vec2 position;         // on the field, below the shoulders
  bool observed = true;  // false where the position is inferred

  friend bool operator==(const TrackSample&, const TrackSample&) = default;
};

struct Track {
  std::string player;
  int team = 0;                      // 0 or 1; labeling decides which of them has the ball
  std::vector<TrackSample> samples;  // in time order, never empty

  bool Covers(double time_s) const;

  // Interpolates between samples, and holds the end positions outside them.
  Vec2 At(double time_s) const;

  // Whether the sample nearest in time was observed.
  bool ObservedAt(double time_s) const;

  friend bool operator==(const Track&, const Track&) = default;
};

}  // namespace filmroom
