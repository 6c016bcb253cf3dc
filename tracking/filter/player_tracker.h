#pragma once

// The multi-player tracker: it runs the particle filters over a shot twice. The first pass decides
// who is who, and identity.h revises that. The second carries each player through the gaps and
// piles that remain.

#include <span>
#include <vector>

#include "data/model/lineup.h"
#include "data/model/track.h"
#include "tracking/association/tracklets.h"
#include "tracking/filter/tracker_options.h"

namespace filmroom::tracking {

// Tracks the lineup's players through the shot, both ways from `anchor_s`, with a particle filter
// each, and then smooths their paths. The result has their tracks in order, and then those of any
// who come into view later while their team is short of `players_a_side`.
std::vector<Track> TrackPlayers(std::span<const FrameDetections> frames,
                                std::span<const Tracklet> tracklets, double anchor_s,
                                const LineupReading& lineup, int players_a_side,
                                const TrackerOptions& options = {});

}  // namespace filmroom::tracking
