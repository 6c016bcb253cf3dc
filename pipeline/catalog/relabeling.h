#pragma once

#include <optional>
#include <vector>

#include "data/library/library.h"
#include "labeling/charting/label_play.h"

namespace filmroom::pipeline {

// What a play's corrections change of the labeler's input.
struct RecordingChanges {
  std::vector<Track> tracks;
  Overrides overrides;
  std::optional<double> yards_to_goal;
};

// Labels a stored play again, from its recording with these changes.
Play Relabel(const library::StoredPlay& stored, const RecordingChanges& changes,
             const labeling::LabelingModels& models);

}  // namespace filmroom::pipeline
