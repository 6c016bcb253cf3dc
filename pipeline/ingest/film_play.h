#pragma once

// Where tracking and labeling pass their findings to each other.

#include "data/model/play.h"
#include "data/model/recording.h"
#include "labeling/label.h"
#include "tracking/film/registered_shot.h"

namespace filmroom::pipeline {

struct TrackedShot {
  Recording recording;
  bool opens_after_snap = false;
  // Whether the players' colours agree with their sides of the line. Empty if they never line up.
  std::optional<bool> teams_are_clear;
};

// Finds the snap and the formation, and runs the particle filters from there.
TrackedShot TrackShot(tracking::RegisteredShot& shot);

// Labels the recording, and adds the footage and the doubts that only the film can raise.
Play LabelShot(const tracking::RegisteredShot& shot, const TrackedShot& tracked,
               const labeling::Knowledge& knowledge);

}  // namespace filmroom::pipeline
