#pragma once

#include <vector>

#include "data/model/activity.h"
#include "labeling/lineup/scene.h"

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
  int most_legs = 3;        // a wait takes the place of one
  bool may_settle = false;  // whether the last leg may be to stop
};

// The course that, run by the rules of data/model/gait.h, keeps nearest to the player from the
// snap to `end_tick`. A turn or a wait must earn its place by a closer fit.
Course FitCourse(const Actor& player, int end_tick, const CourseOptions& options = {});

}  // namespace filmroom::labeling
