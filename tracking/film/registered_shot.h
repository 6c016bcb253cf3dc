#pragma once

#include <map>
#include <optional>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/film/evidence.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// A shot whose camera is known, with its detections placed on the field and split into teams.
struct RegisteredShot {
  Field field;
  bool field_is_certain = true;
  bool x_is_absolute = false;
  double ticks_found = 0;  // the share of the ticks in view that lie where the camera puts them
  std::vector<Snapshot> snapshots;                        // never empty
  std::map<double, std::vector<unsigned char>> pictures;  // JPEG, by time

  // The cameras, and the picture nearest to `time_s`.
  Footage FootageAround(double time_s) const;
};

// Without a `field`, tries each code. Empty if the shot shows no field.
std::optional<RegisteredShot> RegisterShot(std::vector<Evidence> frames,
                                           const std::optional<Field>& field,
                                           const Networks& networks);

}  // namespace filmroom::tracking
