#pragma once

// Turns a defender's job into a goal of learner/knowledge/defense, with a coach's arguments.

#include "data/model/defense.h"
#include "labeling/formation/scene.h"
#include "labeling/intent/timeline.h"

namespace filmroom::labeling {

// The moments of a play that matter to its defense.
struct DefenseTiming {
  int committed_tick = 0;  // the ball is thrown, handed off or run across the line
  int last_job_tick = 0;   // no goal is read from what a defender does after this
  int end_tick = 0;
};

// How far to the right of the ball a defender attacks the line, or fits the run.
double LaneOf(const Actor& defender, const DefenseTiming& timing);

// A defender with no job has activities but no goal.
Assignment DefenderAssignment(const Scene& scene, const Actor& defender, const DefenderChart& chart,
                              const DefenseTiming& timing);

}  // namespace filmroom::labeling
