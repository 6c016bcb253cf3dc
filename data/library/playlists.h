#pragma once

// A library's playlists, each in a file of its own. A function that takes a name throws InputError
// if there is no such playlist, or if its file cannot be read or written.

#include <functional>
#include <string>
#include <vector>

#include "data/library/library.h"
#include "data/model/playlist.h"

namespace filmroom::library {

inline constexpr size_t kMaxPlaylistPlays = 500;
inline constexpr size_t kMaxPlaylistNameCharacters = 80;
inline constexpr size_t kMaxPlaylistNoteCharacters = 1000;

// In natural order of name. Adds a message to `faults` for each file that cannot be read.
std::vector<Playlist> LoadPlaylists(const Library& library, std::vector<std::string>& faults);

Playlist LoadPlaylist(const Library& library, const std::string& name);

// Changes or renames a playlist under a lock, so that two coaches do not lose each other's changes,
// and returns it. A change that passes a limit, or takes another playlist's name, is refused whole.
Playlist ChangePlaylist(const Library& library, const std::string& name,
                        const std::function<void(Playlist&)>& change);

// Appends those of the plays that it does not have yet, and makes it if it is absent. Returns the
// number that were added.
int AddToPlaylist(const Library& library, const std::string& name,
                  const std::vector<std::string>& plays);

void RemovePlaylist(const Library& library, const std::string& name);

}  // namespace filmroom::library
