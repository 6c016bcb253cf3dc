#pragma once

// Describes how each defender plays a pass, for the classifier of jobs. Lateral values are mirrored
// so that outward is positive, and so a play and its mirror image have the same features.

#include <vector>

#include "labeling/action/classifier.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

struct DefenderFeatures {
  const Actor* defender = nullptr;
  int side = 0;                // -1 if he ends up on the left, and 1 on the right
  const Actor* man = nullptr;  // the receiver whom he would have in man coverage
  Features features;
};

// This is low for a defender who stays near a receiver and moves as he does.
double FollowingCost(const Actor& defender, const Actor& receiver, int last_tick);

// The last tick at which a defender still shows his job, and not yet his reaction to the ball.
// `committed_tick` is when the ball was thrown or handed off.
int LastJobTick(const Scene& scene, int committed_tick);

// Describes every defender, from the snap to `last_tick`. Empty if nobody could be thrown to.
std::vector<DefenderFeatures> JobFeatures(const Scene& scene, int last_tick);

}  // namespace filmroom::labeling
