#pragma once

#include <span>
#include <vector>

#include "data/model/vec2.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// Where a player's filter starts.
struct Start {
  int team = 0;
  int snapshot = 0;
  Vec2 position;
  Vec2 velocity;
  bool seen = true;  // false for a player whom only the formation reveals
};

// A filter's belief at one snapshot.
struct Estimate {
  Vec2 position;
  double deviation_yd = 0;
  int sighting = -1;  // the one that is most likely his; -1 if he was most likely unseen
};

// Runs one particle filter a player from each start, forward and backward through the snapshots.
// The filters share out each snapshot's sightings and keep off each other's ground (Hess and
// Fern, 2009). Returns an estimate for each start and each snapshot.
std::vector<std::vector<Estimate>> FilterPlayers(std::span<const Snapshot> snapshots,
                                                 std::span<const Start> starts);

}  // namespace filmroom::tracking
