#pragma once

// What the user has named that belongs to no one game: his own team, and teams' players.

#include <map>
#include <string>
#include <tuple>

#include "data/library/library.h"

namespace filmroom::library {

// A player is known by his id in a tracking table, and otherwise by his jersey. One of the two is
// empty.
struct PlayerKey {
  std::string team;
  std::string id;
  std::string jersey;

  friend bool operator==(const PlayerKey&, const PlayerKey&) = default;
  friend bool operator<(const PlayerKey& a, const PlayerKey& b) {
    return std::tie(a.team, a.id, a.jersey) < std::tie(b.team, b.id, b.jersey);
  }
};

struct Names {
  std::string our_team;
  std::map<PlayerKey, std::string> players;

  friend bool operator==(const Names&, const Names&) = default;
};

// Empty if nothing has been named. Throws InputError if the file is damaged.
Names LoadNames(const Library& library);

// Call this, and the LoadNames before it, within WithGameNotesLocked.
void Store(const Library& library, const Names& names);

}  // namespace filmroom::library
