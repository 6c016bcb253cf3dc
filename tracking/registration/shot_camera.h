#pragma once

// Camera tracking through a shot. Optical flow predicts each frame's aim and the key frames' paint
// corrects it, with relocalization where the paint is lost. Bundle adjustment then refines all the
// frames.

#include <optional>
#include <span>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/detection/frame_features.h"
#include "tracking/registration/paint_matching.h"
#include "tracking/registration/registration_options.h"

namespace filmroom::tracking {

// The camera of one frame, from which to follow a shot.
struct InitialCamera {
  int frame = 0;
  Camera camera;
  std::vector<PaintMatch> anchors;  // what is known of that frame besides its paint
};

struct ShotCamera {
  CameraRig rig;  // its x is right up to a multiple of five yards, unless the initial x was known
  std::vector<PanTiltZoom> aims;
  std::vector<bool> on_paint;  // for each frame, whether the paint confirms its aim
  double ticks_found = 0;      // the share of the ticks in view that were found
  double evidence = 0;         // as in PaintMatching, summed over the frames
};

// Searches a few frames across the shot, for cameras anywhere or on the same stand as `known`.
// Returns the best and its near rivals, each on a different stand. Empty if they show no field.
std::vector<InitialCamera> FindInitialCameras(std::span<const GroundFeatures> frames,
                                              const Field& field,
                                              const std::optional<CameraRig>& known = std::nullopt,
                                              const RegistrationOptions& options = {});

// Fits one camera on a tripod to all the frames of a shot.
ShotCamera FollowCamera(std::span<const GroundFeatures> frames, const Field& field,
                        const InitialCamera& initial, const RegistrationOptions& options = {});

// Propagates a camera through the shot by the ground's motion alone, for film that shows no paint.
ShotCamera PropagateCamera(std::span<const GroundFeatures> frames, const InitialCamera& initial);

}  // namespace filmroom::tracking
