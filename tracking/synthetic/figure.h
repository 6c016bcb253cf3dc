#pragma once

#include <opencv2/core.hpp>

#include "data/base/vec2.h"
#include "tracking/registration/projection.h"

namespace filmroom::synthetic {

struct Pose {
  int team = 0;
  Vec2 position;  // on the field, below the shoulders
  Vec2 facing;    // a unit vector
  double speed_yd_per_s = 0;
  double stride_rad = 0;  // where he is in his stride
};

// Draws a padded, helmeted player and his shadow.
void DrawFigure(const Pose& pose, const tracking::Projection& projection, cv::Mat3b& picture);

}  // namespace filmroom::synthetic
