#pragma once

// Simulates whoever films a play, anywhere between a volunteer in a low stand and a broadcast's
// operator.

#include <random>

#include <vector>

#include "data/model/camera.h"
#include "data/model/recording.h"

namespace filmroom::synthetic {

// Returns a camera for each sample of the ball's track, all on one random tripod. The operator
// frames the crowd of players, and follows the ball when it leaves them, late and off center. At
// first the picture is `view_scale` times as wide as for a play from scrimmage.
std::vector<Camera> SimulateOperator(const Recording& truth, double view_scale, std::mt19937& rng);

}  // namespace filmroom::synthetic
