#pragma once

#include <optional>
#include <span>

#include "data/model/track.h"

namespace filmroom::labeling {

struct Snap {
  double time_s = 0;
  double confidence = 0;  // 0 to 1
};

// Finds when two facing lines, having been still, first move together. Empty if they never do, as
// in a timeout or a clip that starts late. The tracks may be fragments.
std::optional<Snap> FindSnap(std::span<const Track> tracks);

}  // namespace filmroom::labeling
