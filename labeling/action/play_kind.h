#pragma once

// Tells plays from scrimmage from the kinds of kick, and from clips in which no play is run.

#include <filesystem>
#include <optional>

#include "data/model/chances.h"
#include "data/model/recording.h"
#include "labeling/action/set_network.h"

namespace filmroom::labeling {

SetNetwork ReadKindNetwork(const std::filesystem::path& path);

// A kind that the recording's overrides or events rule out has no chance. It must have tracks.
ChancesOf<PlayKind> InferKind(const Recording& recording, std::optional<double> snap_s,
                              const SetNetwork& network);

// Alone, a place kick is a try if it is made from the try's spot, or from a spot that is not known.
Kick KickOf(PlayKind kind, std::optional<double> yards_to_goal, const Field& field);

}  // namespace filmroom::labeling
