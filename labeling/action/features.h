#pragma once

// What the three classifiers are shown. Nothing here changes when a play is mirrored, and nothing
// comes from the ball, events or a roster. After a change, train the classifiers again.

#include <vector>

#include "labeling/action/classifier.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// How the first seconds go: whether the line fires out or sets, and what the others do.
Features PlayTypeFeatures(const Scene& scene);

// For each tick and each of scene.Eligible(): how everyone moves around him, then and soon after.
std::vector<std::vector<Features>> PossessionFeatures(const Scene& scene);

// The shape of a receiver's path up to `last_tick`.
Features RouteFeatures(const Actor& receiver, int last_tick, bool targeted);

// 1 if a receiver's outside is the offense's right, else -1.
double OutsideSign(const Actor& receiver);

}  // namespace filmroom::labeling
