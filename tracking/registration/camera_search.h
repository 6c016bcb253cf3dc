#pragma once

// Camera calibration from one frame, by a grid search over roll and focal length. The pencil of
// yard lines gives pan, tilt and height, and votes from the ticks give the distance.

#include <optional>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/detection/paint.h"
#include "tracking/registration/registration_options.h"

namespace filmroom::tracking {

struct CameraCandidate {
  Camera camera;        // its x is right only up to a multiple of five yards
  double evidence = 0;  // as in PaintMatching
};

// Whether two rigs are as alike in height and in distance from the field as two fits of one tripod
// are. Their x is not compared.
bool SameStand(const CameraRig& a, const CameraRig& b, const RegistrationOptions& options = {});

// Finds the sideline cameras that could have filmed one frame: from anywhere, or only from the same
// stand as `known`. The best comes first. The result is empty if the frame shows no yard lines.
std::vector<CameraCandidate> SearchCamera(const Paint& paint, const Field& field,
                                          const std::optional<CameraRig>& known = std::nullopt,
                                          const RegistrationOptions& options = {});

}  // namespace filmroom::tracking
