#pragma once

#include <string>
#include <vector>

namespace filmroom {

struct PlaylistItem {
  std::string play;  // its id, which is kept even if the play leaves the library
  std::string note;

  friend bool operator==(const PlaylistItem&, const PlaylistItem&) = default;
};

// Plays that a coach has put in an order of his own. Each is in it once.
struct Playlist {
  std::string name;  // unique in a library, whatever its case
  std::string note;
  std::vector<PlaylistItem> items;

  friend bool operator==(const Playlist&, const Playlist&) = default;
};

}  // namespace filmroom
