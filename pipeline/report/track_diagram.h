#pragma once

// Players' tracks drawn from above as SVG, with the offense going up the page.

#include <span>
#include <string>

#include "data/model/play.h"
#include "data/model/rollout.h"

namespace filmroom::report {

// The ground that a diagram shows, in the offense's frame.
struct Viewport {
  double left = -18;
  double right = 18;
  double back = -11;
  double front = 15;
};

// One view that holds the filmed offense and the first rollout, so that diagrams can be compared.
Viewport ViewportFor(const Play& play, std::span<const Rollout> rollouts);

std::string FilmedTracks(const Play& play, const Viewport& view);

// Draws the first rollout in full, and the carrier's path in the others.
std::string SimulatedTracks(std::span<const Rollout> rollouts, const Viewport& view);

}  // namespace filmroom::report
