#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/model/event.h"
#include "data/model/field.h"
#include "data/model/track.h"

namespace filmroom {

// One play as film or a tracking table gives it, before it is labelled.
struct Recording {
  Field field;
  // False when no numeral was read: x is then right only up to a multiple of five yards.
  bool x_is_absolute = true;
  std::vector<Track> tracks;
  // The usual error of a position, in x and in y. Zero for a tracking table.
  Vec2 error_yd;

  // Only tracking tables have these, and not all of them do.
  std::optional<Track> ball;
  std::vector<Event> events;                            // in time order
  std::map<std::string, std::string> roster_positions;  // by player

  bool from_film() const { return error_yd != Vec2{}; }
};

}  // namespace filmroom
