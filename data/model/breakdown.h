#pragma once

// What a staff knows of its plays that film does not show.

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace filmroom {

// A breakdown sheet as it was typed.
struct Sheet {
  std::string path;  // in full
  std::vector<std::string> header;
  std::vector<std::vector<std::string>> rows;  // each as wide as the header

  friend bool operator==(const Sheet&, const Sheet&) = default;
};

// What a user has said of a game.
struct GameNotes {
  std::string key;                           // its folder or file in full, or a table's game id
  std::map<std::string, std::string> names;  // of its teams, by their colours
  bool flip_odk = false;
  std::string scouted;  // the colour of the team to scout

  friend bool operator==(const GameNotes&, const GameNotes&) = default;
};

// Where a play came from.
struct Origin {
  std::string path;     // in full
  std::string reading;  // a digest of the input's content and of the options that it was read with
  std::string other_angles;  // the names of the play's other clips, which were not read
  double from_s = 0;         // the part of the film that it was read from
  double to_s = 0;
  std::string game;                  // a table's id for it
  std::array<std::string, 2> teams;  // a table's names for them

  friend bool operator==(const Origin&, const Origin&) = default;
};

enum class Mark { kNone, kFumble, kPenalty, kNoPlay, kKick };
constexpr auto NamesOf(Mark /*tag*/) {
  return std::to_array<std::string_view>({"", "fumble", "penalty", "no-play", "kick"});
}

// What a play's game, sheet and corrections say of it. It is worked out when plays are listed.
struct Tags {
  std::string game;
  std::optional<int> number;
  std::string team;  // the offense
  std::string opponent;
  std::string odk;  // after any flip
  std::optional<int> down;
  std::optional<int> distance;
  std::string quarter;
  std::string staff_formation;
  std::string staff_play;
  std::string carried;    // which of those two names came from a play that looks the same
  bool reviewed = false;  // whether a person has confirmed it
  Mark mark = Mark::kNone;

  friend bool operator==(const Tags&, const Tags&) = default;
};

}  // namespace filmroom
