#pragma once

// Where tracking and labeling pass their findings to each other.

#include "data/model/play.h"
#include "data/model/recording.h"
#include "labeling/label.h"
#include "tracking/film/registered_shot.h"

namespace filmroom::pipeline {

// Finds the snap and the formation in rough tracks, and runs the particle filters from there.
Recording TrackShot(tracking::RegisteredShot& shot);

// Labels the recording, and adds the footage and the doubts that only the film can raise.
Play LabelShot(const tracking::RegisteredShot& shot, const Recording& recording,
               const labeling::Knowledge& knowledge);

}  // namespace filmroom::pipeline
