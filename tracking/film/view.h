#pragma once

#include <optional>
#include <span>

#include "data/model/field.h"
#include "tracking/film/evidence.h"

namespace filmroom::tracking {

// What a shot shows, as far as can be told without its camera.
enum class View {
  kNoField,
  kTight,    // a few players, close up
  kEndZone,  // along the field, so that the yard lines run across the picture
  kWide,
};

View ClassifyView(std::span<const Evidence> frames, const ByteNetwork& players);

// A rough camera for a wide view whose paint cannot be seen, from the players' sizes. It is taken
// to look straight across the middle of the field. Empty if too few players are seen.
std::optional<Seed> GuessCameraFromPlayers(std::span<const Evidence> frames, const Field& field);

}  // namespace filmroom::tracking
