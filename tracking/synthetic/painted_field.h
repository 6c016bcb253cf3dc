#pragma once

#include <opencv2/core.hpp>

#include "data/model/camera.h"
#include "data/model/field.h"

namespace filmroom::synthetic {

// A field with its lines, ticks, numerals and arrows, as seen from straight above.
class PaintedField {
 public:
  explicit PaintedField(const Field& field);

  // Renders the field through a camera with no distortion, over flat ground.
  cv::Mat3b SeenBy(const Camera& camera) const;

 private:
  cv::Mat3b ground_;
};

}  // namespace filmroom::synthetic
