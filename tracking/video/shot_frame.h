#pragma once

#include <opencv2/core.hpp>

#include "tracking/video/picture.h"

namespace filmroom::tracking {

// A frame, with its place in the camera's shot.
struct ShotFrame {
  double time_s = 0;
  Picture picture;
  double held_s = 0;     // of freezes earlier in the shot, which `time_s` does not count
  bool repeats = false;  // whether it repeats the picture before it, amid motion
  bool starts_shot = false;
  cv::Rect2d source_window;  // the part of the source's pixels that the picture shows
};

}  // namespace filmroom::tracking
