#pragma once

#include <optional>
#include <span>

#include "data/model/track.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// When one team, spread across the field, runs at the other. Empty if that never happens.
std::optional<double> FindKickoff(std::span<const Track> tracks);

// Whether the offense lines up to punt or to kick at goal.
bool IsScrimmageKick(const Scene& scene);

}  // namespace filmroom::labeling
