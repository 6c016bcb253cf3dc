#pragma once

#include <optional>
#include <span>

#include "data/model/ball_flight.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// A pass whose ball the film shows in the air.
struct SeenThrow {
  int release_tick = 0;
  int arrival_tick = 0;
  Vec2 arrival;  // where it comes down to a receiver's hands, in the offense's frame
};

// Finds the first of the flights that, traced back, leaves the backfield while the play is on.
std::optional<SeenThrow> FindThrow(const Scene& scene, std::span<const BallFlight> flights);

}  // namespace filmroom::labeling
