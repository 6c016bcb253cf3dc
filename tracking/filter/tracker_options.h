#pragma once

#include <cstdint>

#include "tracking/association/identity.h"

namespace filmroom::tracking {

// A nearly constant velocity model, within a runner's limits.
struct MotionModel {
  // The fastest players reach this.
  double max_speed_yd_per_s = 11;
  // This much random acceleration in each step follows real cuts.
  double acceleration_yd_per_s2 = 5.5;
  double max_acceleration_yd_per_s2 = 14;
  // A box's center wanders this far about the player in each step, as he leans and strides.
  double sway_yd = 0.06;
  // A player who is not seen is more likely to stop than to run on, so his speed decays.
  double unseen_decay_per_s = 0.9;
};

// How detections arise from players.
struct MeasurementModel {
  // The detector misses a player this often on open turf, and this often behind or beside another.
  double miss_in_the_open = 0.02;
  double miss_in_a_crowd = 0.5;
  // This is the density of false detections among those that are as likely false as true.
  double clutter_per_yd2 = 0.012;
  // Teammates seldom stand closer than this, so their filters repel each other.
  double teammates_apart_yd = 0.55;
};

struct TrackerOptions {
  // The same seed gives the same tracks, at any thread count.
  uint32_t seed = 0;
  MotionModel motion;
  MeasurementModel measurement;
  IdentityOptions identity;
};

}  // namespace filmroom::tracking
