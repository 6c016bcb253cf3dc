#pragma once

#include <optional>
#include <span>

#include "data/model/vec2.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// The moment at which the players, having stood still, all start at once.
struct Burst {
  double time_s = 0;
  double confidence = 0;  // 0 to 1
  Vec2 trench;            // the middle of the two facing lines
};

// Finds the snap in the players' pixels, with no need of their teams or tracks.
// Empty if there is none, as in a timeout or a clip that starts late.
std::optional<Burst> FindBurst(std::span<const Snapshot> snapshots);

// For a shot that opens as the play starts, with the players moving but still on their own sides
// of the line: its first instant. The sightings' teams must be known.
std::optional<Burst> FindOpeningBurst(std::span<const Snapshot> snapshots);

}  // namespace filmroom::tracking
