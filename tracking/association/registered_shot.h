#pragma once

#include <map>
#include <vector>

#include "data/model/camera.h"
#include "data/model/recording.h"
#include "tracking/association/field_detection.h"
#include "tracking/detection/frame_features.h"
#include "tracking/registration/field_fit.h"

namespace filmroom::tracking {

// Some of a shot's frames as JPEG, by time.
using Pictures = std::map<double, std::vector<unsigned char>>;

// A shot whose camera is known, with its detections placed on the field.
struct RegisteredShot {
  FieldFit fit;
  std::vector<FrameDetections> frames;  // never empty
  Pictures pictures;
  double player_height_yd = kAdultHeightYd;  // upright, as the film shows it
  std::vector<Freeze> freezes;
  int repeated_frames = 0;

  // The cameras, with no picture yet.
  Footage Cameras() const;
  RegistrationQuality Quality() const;

  // What each frame shows of the field.
  std::vector<FieldOfView> Views() const;
  Viewpoint ViewpointAt(double time_s) const;
};

// Keeps the picture nearest to `time_s`, if there is any.
void KeepPicture(const Pictures& pictures, double time_s, Footage& footage);

FieldOfView ViewOf(const Camera& camera, double time_s);

// Keeps the frames that the fit covers.
RegisteredShot RegisterShot(std::vector<FrameFeatures> frames, FieldFit fit);

}  // namespace filmroom::tracking
