#pragma once

#include <optional>
#include <span>

#include "data/model/recording.h"

namespace filmroom::labeling {

struct Snap {
  double time_s = 0;
  double confidence = 0;  // 0 to 1
};

// Finds when two facing lines, having been still, first move together. Empty if they never do, as
// in a timeout or a clip that starts late. The tracks may be fragments.
std::optional<Snap> FindSnap(std::span<const Track> tracks);

// Film sees the snap for itself. A table may mark it twice or never, and of its marks the one
// nearest to the movement counts. An override comes before both.
std::optional<Snap> SnapOf(const Recording& recording);

}  // namespace filmroom::labeling
