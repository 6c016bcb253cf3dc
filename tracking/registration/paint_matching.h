#pragma once

// Model-based matching: projects the field's lines and ticks into a frame, and searches near each
// for ridge points.

#include <vector>

#include "data/base/vec2.h"
#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/detection/paint.h"

namespace filmroom::tracking {

// A correspondence between a point of the field model and `in_image`. It constrains the camera only
// along `axis`.
struct PaintMatch {
  Vec2 on_field;
  Vec2 in_image;
  Vec2 axis;  // its length is one over the measurement's deviation in pixels
};

// The result of matching the field model to one frame's paint.
struct PaintMatching {
  std::vector<PaintMatch> matches;
  int line_points = 0;  // points of the yard lines that fall on open turf
  int line_points_found = 0;
  int ticks = 0;
  int ticks_found = 0;
  // The log-odds that the paint was made by this model under this camera, not by chance.
  double evidence = 0;
};

// Looks for each line and tick within `tolerance_px` of where the camera puts it.
// Yard lines are taken to repeat without end, because the camera's x may not be absolute yet.
PaintMatching MatchPaint(const Paint& paint, const Camera& camera, const Field& field,
                         double tolerance_px);

}  // namespace filmroom::tracking
