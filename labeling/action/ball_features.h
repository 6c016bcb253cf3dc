#pragma once

// The input of the network that follows the ball. Nothing in it changes when a play is mirrored,
// and nothing comes from a ball track, events or a roster. After a change, train the network again.

#include "labeling/action/set_network.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

inline constexpr int kTicksPerBallStep = 2;

// Describes, for each step and each of the scene's actors, how he moves, how the others move around
// him, and where the camera has him.
PlayerSeries BallFeatures(const Scene& scene);

}  // namespace filmroom::labeling
