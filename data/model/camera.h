#pragma once

#include <vector>

#include "data/model/vec2.h"

namespace filmroom {

// What stays the same through a shot: where the tripod stands, the lens, and the ground.
struct Mount {
  double x = 0;  // field coordinates
  double y = 0;
  double height = 0;
  double distortion = 0;  // the share by which the picture's side edge is pushed outward
  double crown = 0;       // how far the middle of the field rises above its sidelines
  double field_width = 0;
  int width_px = 0;
  int height_px = 0;

  friend bool operator==(const Mount&, const Mount&) = default;
};

// What the operator changes from frame to frame.
struct Aim {
  double pan_rad = 0;   // 0 looks straight across the field; positive turns toward larger x
  double tilt_rad = 0;  // below the horizon
  double roll_rad = 0;
  double focal_px = 0;

  friend bool operator==(const Aim&, const Aim&) = default;
};

struct Camera {
  Mount mount;
  Aim aim;
};

struct TimedAim {
  double time_s = 0;
  Aim aim;

  friend bool operator==(const TimedAim&, const TimedAim&) = default;
};

// A spot of the field that a person has pointed out in a frame.
struct Landmark {
  Vec2 in_picture;
  Vec2 on_field;
};

inline constexpr int kFewestLandmarks = 4;

// Landmarks for the frame nearest to `time_s`.
struct Calibration {
  double time_s = 0;
  std::vector<Landmark> landmarks;
  bool in_shares = false;  // of the picture's width and height within any bars, and not in pixels
};

// How a play was filmed. Empty for a play that came from a tracking table.
struct Footage {
  Mount mount;
  std::vector<TimedAim> aims;
  double picture_time_s = 0;
  std::vector<unsigned char> picture_jpeg;  // one frame near the snap

  friend bool operator==(const Footage&, const Footage&) = default;
};

}  // namespace filmroom
