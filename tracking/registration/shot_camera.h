#pragma once

#include <optional>
#include <span>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/registration/ground_motion.h"
#include "tracking/registration/paint.h"
#include "tracking/registration/survey.h"

namespace filmroom::tracking {

// What one frame shows of the ground.
struct GroundEvidence {
  Paint paint;
  std::vector<GroundMatch> motion;  // from the frame before
};

// The camera of one frame, from which to follow a shot.
struct Seed {
  int frame = 0;
  Camera camera;
  std::vector<PaintMatch> anchors;  // what is known of that frame besides its paint
};

struct ShotCamera {
  Mount mount;  // its x is right only up to a multiple of five yards, unless the seed's was known
  std::vector<Aim> aims;
  std::vector<bool> on_paint;  // for each frame, whether the paint confirms its aim
  double ticks_found = 0;      // the share of the ticks in view that were found
  double evidence = 0;         // as in Survey, summed over the frames
};

// Searches a few frames across the shot, for cameras anywhere or on the same stand as `known`.
// Returns the best and its near rivals, each on a different stand. Empty if they show no field.
std::vector<Seed> FindSeeds(std::span<const GroundEvidence> frames, const Field& field,
                            const std::optional<Mount>& known = std::nullopt);

// Fits one camera on a tripod to all the frames of a shot.
ShotCamera FollowCamera(std::span<const GroundEvidence> frames, const Field& field,
                        const Seed& seed);

// Carries a camera through the shot by the ground's motion alone, for film that shows no paint.
ShotCamera CarryCamera(std::span<const GroundEvidence> frames, const Seed& seed);

}  // namespace filmroom::tracking
