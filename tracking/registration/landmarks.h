#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <span>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/registration/survey.h"

namespace filmroom::tracking {

// The camera, anywhere around the field, that puts four or more landmarks of one frame where they
// are. Empty if none does: a point is mistyped, the field is mirrored, or they lie in a line.
std::optional<Camera> CameraFromLandmarks(std::span<const Landmark> landmarks, cv::Size size,
                                          const Field& field);

// Moves a camera that landmarks gave onto the paint nearby, if there is some.
Camera SettledOnPaint(const Camera& camera, std::span<const Landmark> landmarks, const Paint& paint,
                      const Field& field);

// The landmarks as terms of a camera's fit.
std::vector<PaintMatch> AsMatches(std::span<const Landmark> landmarks);

}  // namespace filmroom::tracking
