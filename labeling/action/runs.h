#pragma once

// Geometric measurements of a run, from which the glossary names its scheme.

#include <string>

#include "labeling/action/glossary.h"
#include "labeling/action/possession.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// How a run was blocked and where it went.
struct Run {
  std::string exchange;   // "handoff", "pitch" or "keep"
  std::string runner;     // "quarterback", "back" or "receiver"
  std::string gap;        // "A" to "D"
  double lateral_yd = 0;  // where he meets the line
  int pullers = 0;
  int backside_pullers = 0;    // those of them who come from beyond the center
  double runner_depth_yd = 0;  // at the snap
  double line_flow_yd = 0;     // how far the line steps toward the run's side
  double line_surge_yd = 0;    // how far it comes off the ball; negative if it sets to pass
  double counter_step_yd = 0;  // how far the runner first goes the other way
  double runner_width_yd = 0;  // how far he has gone toward the run's side after 1.5 s
  double runner_motion_yd_per_s = 0;
  double quarterback_width_yd = 0;  // how far he takes the ball toward the run's side
  double exchange_s = 0;
  bool mesh = false;  // whether the quarterback rides a back who does not get the ball

  // Returns the facts that the run schemes' rules may test.
  Facts facts() const;
};

Run ReadRun(const Scene& scene, const Possession& possession);

// Whether a lineman leaves his place to run behind the line.
bool Pulls(const Scene& scene, const Actor& lineman);

// Whether the ball goes through the air to a runner.
bool IsPitch(const Scene& scene, const Possession& possession);

// Whether the quarterback meets a back or a man in motion other than `except` as if to hand off,
// before `last_tick`.
bool FakesHandoff(const Scene& scene, const Actor* except, int last_tick);

}  // namespace filmroom::labeling
