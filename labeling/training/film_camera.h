#pragma once

#include <random>

#include "data/model/recording.h"

namespace filmroom::labeling {

// The recording as the tracker would give it from a random camera, between a press box and a low
// stand, whose operator follows the ball: with errors along the line of sight, identities traded
// in piles, and players who coast once they leave the picture. The play
// may also be slower, or Canadian. It needs a ball track and a snap.
Recording AsSeenByCamera(Recording recording, double snap_s, std::mt19937& dice);

}  // namespace filmroom::labeling
