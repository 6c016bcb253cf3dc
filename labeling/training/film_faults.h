#pragma once

#include <random>

#include "data/model/recording.h"

namespace filmroom::labeling {

// What film does to tracks, for training and measuring the labeler on chip data.
struct FilmFaults {
  double jitter_yd = 0.1;  // independent from sample to sample
  double drift_yd = 0;     // the typical length of an error that lasts a second or two
  int players_lost = 0;
  bool linemen_swapped = false;  // two neighbors exchange identities a second after the snap
};

// Adds a smooth error, made of three slow waves, whose typical size and direction are `drift_yd`.
void AddDrift(Track& track, Vec2 drift_yd, std::mt19937& rng);

// The recording as film would give it: with these faults, and no ball, events or roster.
Recording AsFilmed(const Recording& recording, const FilmFaults& faults, std::mt19937& rng);

}  // namespace filmroom::labeling
