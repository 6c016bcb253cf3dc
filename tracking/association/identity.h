#pragma once

// Who is who, with hindsight. A filter must choose as each frame comes, but film is offline. Here
// every choice is weighed again by what follows it: players exchange the rest of their paths, or
// take up unclaimed tracklets, wherever that makes the next seconds likelier by motion and team.
// These are the switch and extension moves of Oh, Russell and Sastry (2009), made greedily.

#include <span>
#include <vector>

#include "data/model/lineup.h"
#include "tracking/association/tracklets.h"

namespace filmroom::tracking {

struct IdentityOptions {
  // A lasting change must raise the log-likelihood by this much. A detector's errors persist from
  // frame to frame while the likelihood takes them for independent, so smaller gains are mostly
  // noise.
  double min_exchange_gain = 10;
  double min_takeover_gain = 25;
  // A player is lost once he has been unseen for this long.
  double min_lost_s = 0.25;
  // Only a tracklet that is surely a player's may be taken up.
  double min_score = 0.35;
  double min_chance_of_player = 0.8;
  // Somebody who is not in the lineup must be first seen this soon after the snap, and for this
  // long.
  double newcomer_within_s = 4;
  int min_newcomer_frames = 7;
};

inline constexpr int kUnseen = -1;

struct Identity {
  int team = 0;
  std::vector<int> detections;  // his in each frame, or kUnseen
  bool newcomer = false;        // whether he is not where the lineup has him, if it has him at all
};

// Revises the identities of the lineup's players in the frames after `anchor`. Somebody who comes
// into view later is added while his team is short of `players_a_side`, or else replaces a player
// who was inferred and has not been seen.
void ReviseIdentities(std::span<const FrameDetections> frames, std::span<const Tracklet> tracklets,
                      int anchor, const LineupReading& lineup, int players_a_side,
                      const IdentityOptions& options, std::vector<Identity>& identities);

}  // namespace filmroom::tracking
