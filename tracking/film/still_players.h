#pragma once

#include <filesystem>
#include <vector>

#include "tracking/network/byte_network.h"
#include "tracking/players/detector.h"

namespace filmroom::tracking {

// The players on the field in a picture, or in a video's first frame, in its own pixels.
std::vector<Detection> FindPlayersInPicture(const std::filesystem::path& path,
                                            const ByteNetwork& network);

}  // namespace filmroom::tracking
