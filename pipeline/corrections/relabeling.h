#pragma once

#include "data/model/play.h"
#include "data/model/recording.h"
#include "labeling/label.h"

namespace filmroom::pipeline {

// Labels a stored play again, from its mended `tracks` and what has been ruled. The doubts that
// only its film could raise are kept.
Play Relabel(const Play& stored, std::vector<Track> tracks, const Rulings& rulings,
             const labeling::Knowledge& knowledge);

}  // namespace filmroom::pipeline
