#pragma once

#include <span>
#include <vector>

#include "data/model/track.h"
#include "tracking/players/player_tracks.h"
#include "tracking/players/rough_tracks.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// The players whom the rough tracks show at or about an instant, the best attested first.
std::vector<KnownPlayer> PlayersAround(std::span<const Snapshot> snapshots,
                                       std::span<const RoughTrack> rough, double time_s);

// The time at which the most players are in plain sight.
double ClearestMoment(std::span<const Snapshot> snapshots);

}  // namespace filmroom::tracking
