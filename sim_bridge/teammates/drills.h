#pragma once

// Two drills with a loose ball, after the scenarios of Andreeva et al. (2014), section 4.2. The
// environment differs from theirs, so the success rates cannot be compared with the paper's.

#include <cstdint>

namespace filmroom::sim_bridge {

struct DrillResult {
  // These are the shares of the trials in which the ball was recovered.
  double success = 0;
  double success_plain = 0;    // by a single agent, from the same demonstrations
  double success_emptied = 0;  // with every case base cleared
  int cases = 0;
  double mean_s = 0;  // the mean time of the successful trials
};

// The ball is in view, and there has been one demonstration. The agent also stores each case's
// mirror image, which the plain one does not.
DrillResult CollectorDrill(int trials, uint32_t seed);

// The ball is out of view. Three agents deploy each other: one searches an area, one moves to the
// next, and one collects. The plain agent has all of their cases in one base. No agent remembers
// where it has searched: the cones that it has knocked over record that.
DrillResult ExplorerDrill(int trials, uint32_t seed);

}  // namespace filmroom::sim_bridge
