#pragma once

#include <filesystem>
#include <vector>

#include "tracking/detection/player_detector.h"
#include "tracking/inference/int8_network.h"

namespace filmroom::tracking {

// The players on the field in a picture, or in a video's first frame, in its own pixels.
std::vector<Detection> FindPlayersInPicture(const std::filesystem::path& path,
                                            const Int8Network& network);

}  // namespace filmroom::tracking
