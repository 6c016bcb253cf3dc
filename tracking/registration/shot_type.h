#pragma once

// Rule-based shot classification, from the share of turf, the lines' direction and the players'
// sizes.

#include <optional>
#include <span>

#include "data/model/field.h"
#include "tracking/detection/frame_features.h"
#include "tracking/registration/shot_camera.h"

namespace filmroom::tracking {

// What a shot shows, as far as can be told without its camera.
enum class ShotType {
  kNoField,
  kTight,    // a few players, close up
  kEndZone,  // along the field, so that the yard lines run across the picture
  kWide,
};

ShotType ClassifyShot(std::span<const FrameFeatures> frames, const Int8Network& players);

// A rough camera for a wide view whose paint cannot be seen, from the players' sizes. It is taken
// to look straight across the middle of the field. Empty if too few players are seen.
std::optional<InitialCamera> GuessCameraFromPlayers(std::span<const FrameFeatures> frames,
                                                    const Field& field);

}  // namespace filmroom::tracking
