#pragma once

#include <array>
#include <optional>
#include <string>

#include "data/model/breakdown.h"
#include "data/model/camera.h"
#include "data/model/charted_play.h"
#include "data/model/clip_appearance.h"

namespace filmroom {

// Where a play came from, and how it was read.
struct Origin {
  std::string path;     // in full
  std::string reading;  // a digest of the input's content and of the options that it was read with
  std::string other_angles;  // the names of the play's other clips, which were not read
  double from_s = 0;         // the part of the film that it was read from
  double to_s = 0;
  std::string game;                  // a table's id for it
  std::array<std::string, 2> teams;  // a table's names for them
  std::optional<int> number;         // the play's in its game; format 1 has none
  bool whole_game = false;  // whether its film is a game of its own, and not a clip of its folder's
  int tracker_seed = 0;
  std::optional<int> players_a_side;  // as the user gave it
  std::string later_parts;  // the names of the files in which the camera went on, between slashes

  bool from_table() const { return !teams[0].empty(); }

  friend bool operator==(const Origin&, const Origin&) = default;
};

// A charted play as a library has it: with its source, its film and its place in a game.
struct Play : ChartedPlay {
  std::string source;  // the input's path, as the user gave it
  Origin origin;
  Footage footage;
  ClipAppearance appearance;
  Tags tags;

  friend bool operator==(const Play&, const Play&) = default;
};

}  // namespace filmroom
