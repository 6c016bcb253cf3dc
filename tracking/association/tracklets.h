#pragma once

#include <span>
#include <vector>

#include "data/model/track.h"
#include "tracking/association/field_detection.h"

namespace filmroom::tracking {

struct Tracklet {
  struct Link {
    int frame = 0;
    int detection = 0;
  };

  Track track;
  std::vector<Link> links;  // one for each of its samples
  double score = 0;         // the mean of its detections'
  double chance_of_team = 0;
  double chance_of_player = 0;  // by his looks and his height, and not by where he is
};

// Links detections from frame to frame, by gated optimal assignment, for as long as that is easy. A
// player may get several tracklets, one after another, and a hidden one gets none. They serve to
// find the formation, and players whom the particle filters have lost.
std::vector<Tracklet> LinkTracklets(std::span<const FrameDetections> frames);

}  // namespace filmroom::tracking
