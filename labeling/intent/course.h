#pragma once

// Fits a course of compass legs to a path, by branch and bound over simulated runs.

#include <vector>

#include "data/model/activity.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

struct Leg {
  Heading heading = Heading::kN;
  int yards = 0;
  int end_tick = 0;
};

// A player's path as a coach would assign it: perhaps a wait, and then a few compass legs.
struct Course {
  int wait_ticks = 0;
  double pace_yd_per_s = 0;
  std::vector<Leg> legs;  // never empty; each turns from the one before
};

struct CourseOptions {
  int max_legs = 3;         // a wait takes the place of one
  bool may_settle = false;  // whether the last leg may be to stop
};

// Finds the course that, run by the rules of data/base/kinematics.h, stays nearest to the player
// from the snap to `end_tick`. Each turn or wait has a penalty, so it must improve the fit.
Course FitCourse(const Actor& player, int end_tick, const CourseOptions& options = {});

}  // namespace filmroom::labeling
