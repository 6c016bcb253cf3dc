#pragma once

// Bundle adjustment for a pan-tilt-zoom camera, by Ceres' Levenberg-Marquardt. The residuals are
// the reprojection errors of paint and of optical flow, and priors on the rig and on smoothness.

#include <span>
#include <vector>

#include "data/model/camera.h"
#include "tracking/detection/ground_motion.h"
#include "tracking/registration/paint_matching.h"

namespace filmroom::tracking {

// The parameters and measurements of one frame.
struct FrameFit {
  PanTiltZoom aim;
  std::vector<PaintMatch> paint;
  std::span<const GroundMatch> motion;  // from the frame before it in the fit
  bool aim_is_known = false;
};

// Adjusts the aims of consecutive frames by robust least squares, with the rig held fixed.
void FitAims(const CameraRig& rig, std::span<FrameFit> frames);

// Adjusts the rig as well as the aims.
void FitCamera(CameraRig& rig, std::span<FrameFit> frames);

}  // namespace filmroom::tracking
