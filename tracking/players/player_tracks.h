#pragma once

#include <optional>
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
  double chance_of_team = 1;
};

// Tracks the known players through the shot, both ways from `anchor_s`, with a particle filter
// each. A player who is lost takes up a stray track that he could have reached, and a team that is
// short of `players_a_side` gains the players who come into view later.
// If the anchor is a snap, `line_x` says where they must have been at the time: behind it.
std::vector<Track> TrackPlayers(std::span<const Snapshot> snapshots, double anchor_s,
                                std::span<const KnownPlayer> known, int players_a_side,
                                std::optional<double> line_x = std::nullopt);

}  // namespace filmroom::tracking
