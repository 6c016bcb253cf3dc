#pragma once

#include <span>
#include <vector>

#include "data/model/camera.h"
#include "tracking/registration/ground_motion.h"
#include "tracking/registration/survey.h"

namespace filmroom::tracking {

// One frame's part in a fit.
struct FrameFit {
  Aim aim;
  std::vector<PaintMatch> paint;
  std::span<const GroundMatch> motion;  // from the frame before it in the fit
  bool aim_is_known = false;
};

// Adjusts the aims of consecutive frames by robust least squares, the mount staying as it is.
void FitAims(const Mount& mount, std::span<FrameFit> frames);

// Adjusts the mount as well.
void FitCamera(Mount& mount, std::span<FrameFit> frames);

}  // namespace filmroom::tracking
