#pragma once

// Format 1 stored no recording. So that its plays can be corrected without their film or table, one
// is reconstructed from the tracks, the cameras and the chart.

#include "data/model/play.h"
#include "data/model/recording.h"

namespace filmroom::pipeline {

// Players whose roles are overridden get no roster position.
Recording ReconstructRecording(const Play& stored, const Overrides& overrides);

// Gives a relabeled play those of the stored play's flags that only the lost facts could raise: the
// ones that `uncorrected`, the labeling of the reconstruction as it is, does not have.
void KeepLostFlags(const Review& stored, const Review& uncorrected, Review& relabeled);

}  // namespace filmroom::pipeline
