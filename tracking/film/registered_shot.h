#pragma once

#include <map>
#include <vector>

#include "data/model/camera.h"
#include "data/model/recording.h"
#include "tracking/film/evidence.h"
#include "tracking/film/field_fit.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// A shot whose camera is known, with its detections placed on the field and split into teams.
struct RegisteredShot {
  FieldFit fit;
  std::vector<Snapshot> snapshots;                        // never empty
  std::map<double, std::vector<unsigned char>> pictures;  // JPEG, by time

  // The cameras, and the picture nearest to `time_s`.
  Footage FootageAround(double time_s) const;

  // What each snapshot shows of the field.
  std::vector<FieldOfView> Views() const;
};

FieldOfView ViewOf(const Camera& camera, double time_s);

// Keeps the frames that the fit covers.
RegisteredShot RegisterShot(std::vector<Evidence> frames, FieldFit fit);

}  // namespace filmroom::tracking
