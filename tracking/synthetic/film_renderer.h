#pragma once

// Renders synthetic film with exact ground truth: a field warped by a homography, and figures drawn
// from back to front.

#include <filesystem>
#include <opencv2/core.hpp>

#include "data/model/camera.h"
#include "data/model/recording.h"
#include "tracking/synthetic/painted_field.h"

namespace filmroom::synthetic {

struct RenderOptions {
  // The default is a press box over midfield.
  CameraRig rig = {.x = 58, .y = -42, .height = 26, .width_px = 960, .height_px = 540};
  double view_width_yd = 50;  // at first; the operator then zooms in a little
  int frames_per_s = 30;
};

// Films a recording with a camera that pans to follow the players. Its tracks and cameras are the
// exact truth for the pictures.
class FilmRenderer {
 public:
  explicit FilmRenderer(Recording recording, const RenderOptions& options = {});

  Camera CameraAt(double time_s) const;
  cv::Mat3b PictureAt(double time_s) const;

  // Writes the whole recording as an MP4 file.
  void WriteVideo(const std::filesystem::path& path) const;

 private:
  Recording recording_;
  RenderOptions options_;
  PaintedField field_;
};

}  // namespace filmroom::synthetic
