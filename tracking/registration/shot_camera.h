#pragma once

#include <optional>
#include <span>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/registration/ground_motion.h"
#include "tracking/registration/paint.h"

namespace filmroom::tracking {

// What one frame shows of the ground.
struct GroundEvidence {
  Paint paint;
  std::vector<GroundMatch> motion;  // from the frame before
};

struct ShotCamera {
  Mount mount;  // its x is right only up to a multiple of five yards
  std::vector<Aim> aims;
  std::vector<bool> on_paint;  // for each frame, whether the paint confirms its aim
  double ticks_found = 0;      // the share of the ticks in view that were found
  double evidence = 0;         // as in Survey, summed over the frames
};

// Fits one camera on a tripod to all the frames of a shot. Empty if they show no field.
std::optional<ShotCamera> FitShotCamera(std::span<const GroundEvidence> frames, const Field& field);

}  // namespace filmroom::tracking
