#pragma once

#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/registration/paint.h"

namespace filmroom::tracking {

struct CameraCandidate {
  Camera camera;        // its x is right only up to a multiple of five yards
  double evidence = 0;  // as in Survey
};

// Finds the sideline cameras that could have filmed one frame, with nothing to start from.
// Best first; empty if the frame shows no yard lines.
std::vector<CameraCandidate> SearchCamera(const Paint& paint, const Field& field);

}  // namespace filmroom::tracking
