#pragma once

// Camera calibration from clicked points, by perspective-n-point (PnP) over a grid of focal
// lengths.

#include <opencv2/core.hpp>
#include <optional>
#include <span>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/registration/paint_matching.h"

namespace filmroom::tracking {

// The camera, anywhere around the field, that puts four or more landmarks of one frame where they
// are. Empty if none does: a point is mistyped, the field is mirrored, or they lie in a line.
std::optional<Camera> CameraFromLandmarks(std::span<const Landmark> landmarks, cv::Size size,
                                          const Field& field);

// Moves a camera that landmarks gave onto the paint nearby, if there is some.
Camera RefinedOnPaint(const Camera& camera, std::span<const Landmark> landmarks, const Paint& paint,
                      const Field& field);

// Converts landmarks to residual terms for FitCamera.
std::vector<PaintMatch> AsMatches(std::span<const Landmark> landmarks);

}  // namespace filmroom::tracking
