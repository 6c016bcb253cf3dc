#pragma once

#include <optional>
#include <span>

#include "data/model/track.h"

namespace filmroom::labeling {

struct SnapOptions {
  // If not, the tracks' teams are ignored, and the stillness and the burst must be the clearer.
  bool teams_are_known = true;
  // Tracks from film are smoothed harder than chips', which makes a start show early.
  bool from_film = false;
};

struct Snap {
  double time_s = 0;
  double confidence = 0;  // 0 to 1
  double line_x = 0;      // to within a yard or so
};

// Finds when two facing lines, having been still, first move together. Empty if they never do, as
// in a timeout or a clip that starts late. The tracks may be fragments.
std::optional<Snap> FindSnap(std::span<const Track> tracks, const SnapOptions& options = {});

}  // namespace filmroom::labeling
