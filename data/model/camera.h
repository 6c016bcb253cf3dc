#pragma once

#include <vector>

#include "data/base/vec2.h"

namespace filmroom {

// What stays the same through a shot: where the tripod stands, the lens, and the ground.
struct CameraRig {
  double x = 0;  // field coordinates
  double y = 0;
  double height = 0;
  double distortion = 0;  // the share by which the picture's side edge is pushed outward
  double crown = 0;       // how far the middle of the field rises above its sidelines
  double field_width = 0;
  int width_px = 0;
  int height_px = 0;

  friend bool operator==(const CameraRig&, const CameraRig&) = default;
};

// What the operator changes from frame to frame.
struct PanTiltZoom {
  double pan_rad = 0;   // 0 looks straight across the field; positive turns toward larger x
  double tilt_rad = 0;  // below the horizon
  double roll_rad = 0;
  double focal_px = 0;

  friend bool operator==(const PanTiltZoom&, const PanTiltZoom&) = default;
};

struct Camera {
  CameraRig rig;
  PanTiltZoom aim;
};

struct TimedAim {
  double time_s = 0;
  PanTiltZoom aim;

  friend bool operator==(const TimedAim&, const TimedAim&) = default;
};

// A spot of the field that a person has pointed out in a frame.
struct Landmark {
  Vec2 in_picture;
  Vec2 on_field;
};

inline constexpr int kMinLandmarks = 4;

// Landmarks for the frame nearest to `time_s`.
struct Calibration {
  double time_s = 0;
  std::vector<Landmark> landmarks;
  bool in_shares = false;  // of the picture's width and height within any bars, and not in pixels
};

// From this time of a play on, its file is `held_s` ahead, because its picture has been frozen.
struct Freeze {
  double time_s = 0;
  double held_s = 0;

  friend bool operator==(const Freeze&, const Freeze&) = default;
};

// How a play was filmed. Empty for a play that came from a tracking table.
struct Footage {
  CameraRig rig;
  std::vector<TimedAim> aims;
  double picture_time_s = 0;
  std::vector<unsigned char> picture_jpeg;  // one frame near the snap
  std::vector<Freeze> freezes;              // in order

  // A play's times leave out the freezes of its shot, and its file's do not.
  double FileTime(double play_s) const;
  double PlayTime(double file_s) const;

  friend bool operator==(const Footage&, const Footage&) = default;
};

}  // namespace filmroom
