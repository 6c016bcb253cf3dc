#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/model/chart.h"
#include "data/model/event.h"
#include "data/model/field.h"
#include "data/model/track.h"

namespace filmroom {

// The part of the field that one frame shows.
struct FieldOfView {
  double time_s = 0;
  std::array<Vec2, 4> corners;  // anticlockwise

  // How far a point lies outside it; negative inside.
  double Outside(Vec2 point) const {
    double farthest = -1e9;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
      const double beyond = Cross(point - from, Normalised(to - from));
      farthest = beyond > farthest ? beyond : farthest;
      from = to;
    }
    return farthest;
  }
};

// What film knows of a play besides its tracks.
struct Filming {
  // The usual error of a position near the ball. It lies along the camera's line of sight.
  Vec2 error_yd;
  // From the players' pixels, which show it better than their tracks do. Empty if none was seen.
  std::optional<double> snap_s;
  double snap_confidence = 0;
  std::vector<FieldOfView> views;  // in time order
};

// What a person has ruled, which labeling takes as true. Empty members are left to labeling.
struct Rulings {
  std::optional<double> snap_s;
  Direction direction = Direction::kUnknown;
  std::map<std::string, std::string> roles;   // by player
  std::map<std::string, std::string> routes;  // likewise; "block" for one who stays in
  std::string carrier;                        // who ran with the ball or was thrown it
  Outcome outcome = Outcome::kUnknown;

  friend bool operator==(const Rulings&, const Rulings&) = default;
};

// One play as film or a tracking table gives it, before it is labelled.
struct Recording {
  Field field;
  // False when no numeral was read: x is then right only up to a multiple of five yards.
  bool x_is_absolute = true;
  std::vector<Track> tracks;
  std::optional<Filming> filming;

  // Only tracking tables have these, and not all of them do.
  std::optional<Track> ball;
  std::vector<Event> events;                            // in time order
  std::map<std::string, std::string> roster_positions;  // by player

  Rulings rulings;
};

}  // namespace filmroom
