#pragma once

#include <map>
#include <string>
#include <vector>

namespace filmroom {

// What a user has said of a game.
struct GameNotes {
  std::string key;                           // its folder or file in full, or a table's game id
  std::map<std::string, std::string> names;  // of its teams, by their colors
  bool flip_odk = false;
  std::string scouted;  // the color of the team to scout
  // The films or tables that this was said of. A folder that has none of them is another game.
  std::vector<std::string> inputs;
  std::string name;  // in place of its folder's or its table's

  friend bool operator==(const GameNotes&, const GameNotes&) = default;
};

}  // namespace filmroom
