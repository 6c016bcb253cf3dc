#pragma once

#include <optional>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/registration/paint.h"

namespace filmroom::tracking {

struct CameraCandidate {
  Camera camera;        // its x is right only up to a multiple of five yards
  double evidence = 0;  // as in Survey
};

// Whether two mounts are as alike in height and in distance from the field as two fits of one
// tripod are. Their x is not compared.
bool SameStand(const Mount& a, const Mount& b);

// Finds the sideline cameras that could have filmed one frame: from anywhere, or only from the
// same stand as `known`. Best first; empty if the frame shows no yard lines.
std::vector<CameraCandidate> SearchCamera(const Paint& paint, const Field& field,
                                          const std::optional<Mount>& known = std::nullopt);

}  // namespace filmroom::tracking
