#pragma once

// Draws a team's defensive calls as it makes them, by kernel-weighted resampling of its filmed
// ones.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

struct DownAndDistance {
  std::optional<int> down;
  std::optional<int> distance_yd;
};

// Keeps the calls whose coverage was seen, if there are any. A defense does not know whether a run
// or a pass is coming, so those are a fair sample, and a run shows only half of a call.
std::vector<RushDefense> WholeCalls(std::vector<RushDefense> calls);

// Returns the chance of each call against a play. A call is the likelier, the more the down,
// distance, field position and formation in which it was made resemble these.
std::vector<double> CallChances(std::span<const RushDefense> calls, const RushPlay& play,
                                const DownAndDistance& situation);

// Returns the index of a call. Successive runs are spread evenly over the chances, by a
// low-discrepancy sequence.
size_t DrawCall(std::span<const double> chances, int run, uint32_t seed);

}  // namespace filmroom::sim_bridge
