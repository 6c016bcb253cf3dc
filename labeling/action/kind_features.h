#pragma once

// The input of the network that tells plays from kicks and from clips with no play. It needs no
// formation, and no snap. After a change, train the network again.

#include <optional>

#include "data/model/recording.h"
#include "labeling/action/set_network.h"

namespace filmroom::labeling {

// Describes each track in its own team's direction, around the snap if there is one, and otherwise
// while the players move most. The recording must have tracks.
PlayerSeries KindFeatures(const Recording& recording, std::optional<double> snap_s);

// When the players start to run, for a play that has no snap.
double StartOfMovement(std::span<const Track> tracks);

}  // namespace filmroom::labeling
