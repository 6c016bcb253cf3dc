#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/model/ball_flight.h"
#include "data/model/chart.h"
#include "data/model/event.h"
#include "data/model/field.h"
#include "data/model/field_of_view.h"
#include "data/model/lineup.h"
#include "data/model/track.h"

namespace filmroom {

// What a camera was fitted to.
enum class CameraBasis { kPaint, kCalibration, kPlayerSizes };
constexpr auto NamesOf(CameraBasis /*tag*/) {
  return std::to_array<std::string_view>({"paint", "calibration", "player_sizes"});
}

// How far the mapping from the picture to the field can be trusted.
struct RegistrationQuality {
  CameraBasis basis = CameraBasis::kPaint;
  bool field_is_certain = true;
  bool camera_is_certain = true;
  double ticks_found = 1;  // the share of the hash marks in view that lie where they should

  friend bool operator==(const RegistrationQuality&, const RegistrationQuality&) = default;
};

// What film knows of a play besides its tracks.
struct Filming {
  // The snap comes from the pixels, which show it better than tracks do. Empty if none was seen.
  std::optional<double> snap_s;
  double snap_confidence = 0;
  std::vector<FieldOfView> views;  // in time order
  RegistrationQuality registration;
  Lineup lineup;                  // empty if the formation is to be read from the tracks
  bool opens_after_snap = false;  // if so, `snap_s` is the first frame's time
  // Whether the players' colors agree with their sides of the line. Empty if they never line up.
  std::optional<bool> teams_are_clear;
  double player_height_yd = kAdultHeightYd;
  bool ball_was_sought = false;
  std::vector<BallFlight> flights;  // in time order
  int repeated_frames = 0;          // amid motion

  friend bool operator==(const Filming&, const Filming&) = default;
};

// What a person has corrected or the game has shown, which labeling takes as true. Empty members
// are left to labeling.
struct Overrides {
  std::optional<double> snap_s;
  Direction direction = Direction::kUnknown;
  std::map<std::string, std::string> roles;   // by player
  std::map<std::string, std::string> routes;  // likewise; "block" for one who stays in
  std::string carrier;                        // who ran with the ball or was thrown it
  Outcome outcome = Outcome::kUnknown;
  std::optional<double> gain;
  std::optional<PlayKind> kind;
  std::optional<double> end_s;
  std::optional<TrackSample> arrival;  // when and where a pass came down
  DefenseRulings defense;

  friend bool operator==(const Overrides&, const Overrides&) = default;
};

// One play as film or a tracking table gives it, before it is labeled.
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

  Overrides overrides;  // never stored with the rest

  friend bool operator==(const Recording&, const Recording&) = default;
};

}  // namespace filmroom
