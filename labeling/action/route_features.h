#pragma once

// The input of the classifier of route shapes. After a change, train it again.

#include "labeling/action/classifier.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// The shape of a receiver's path up to `last_tick`. It does not change when the play is mirrored.
Features RouteFeatures(const Actor& receiver, int last_tick, bool targeted);

// Returns 1 if a receiver's outside is the offense's right, else -1.
double OutsideSign(const Actor& receiver);

}  // namespace filmroom::labeling
