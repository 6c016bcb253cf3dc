#pragma once

#include <span>
#include <vector>

#include "data/model/track.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// A player known to be on the field at the moment from which tracking starts.
struct KnownPlayer {
  int team = 0;
  Vec2 position;
  Vec2 velocity;
  bool seen = true;  // false for a player whom only the formation reveals
};

// Tracks the known players through the shot, both ways from `anchor_s`. A team that is short of
// `players_a_side` gains the players who come into view later.
std::vector<Track> TrackPlayers(std::span<const Snapshot> snapshots, double anchor_s,
                                std::span<const KnownPlayer> known, int players_a_side);

}  // namespace filmroom::tracking
