#pragma once

// Simulates the detector's output without drawing a picture, so that the real tracker can be run on
// thousands of plays. People who are covered by nearer ones are missed, lose their legs, and take
// on the nearer ones' colors and motion.

#include <random>
#include <span>
#include <vector>

#include "data/model/recording.h"
#include "tracking/association/registered_shot.h"

namespace filmroom::synthetic {

// Films the recording's players, some officials and the benches, with one camera for each sample of
// the ball's track. The cameras that the result holds are a little wrong, as registration's are.
tracking::RegisteredShot SimulateShot(const Recording& truth, std::span<const Camera> cameras,
                                      std::mt19937& rng);

}  // namespace filmroom::synthetic
