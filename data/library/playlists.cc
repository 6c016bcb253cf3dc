#include "data/library/playlists.h"

#include <algorithm>
#include <set>

#include "data/base/digest.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/text.h"
#include "data/base/utf8.h"
#include "data/library/hdf5_file.h"

namespace filmroom::library {
namespace {

namespace fs = std::filesystem;

fs::path PlaylistFolder(const Library& library) { return library.folder() / "playlists"; }

fs::path PlaylistFile(const Library& library, const std::string& name) {
  return PlaylistFolder(library) / (Digest(Lowercase(Trimmed(name))) + ".h5");
}

FolderLock LockPlaylists(const Library& library) {
  MakeFolder(PlaylistFolder(library));
  return FolderLock(PlaylistFolder(library));
}

void PlaylistColumns(auto& playlist, auto&& visit) {
  visit("name", playlist.name);
  visit("note", playlist.note);
}

void PlaylistItemColumns(auto& item, auto&& visit) {
  visit("play", item.play);
  visit("note", item.note);
}

Playlist DecodePlaylist(const Archive& archive) {
  Playlist playlist;
  for (const Row& row : RowsOf(archive, "playlist")) PlaylistColumns(playlist, row);
  if (playlist.name.empty()) throw DamagedArchive("it has no name");
  for (const Row& row : RowsOf(archive, "plays"))
    PlaylistItemColumns(playlist.items.emplace_back(), row);
  return playlist;
}

void CheckPlaylistText(const std::string& what, std::string_view text, size_t max_characters) {
  if (CountCharacters(text) > max_characters)
    throw InputError("playlist",
                     what + " may have at most " + std::to_string(max_characters) + " characters");
  if (std::ranges::any_of(text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }))
    throw InputError("playlist", what + " may not have control characters");
}

void WritePlaylist(const Library& library, const Playlist& playlist) {
  if (playlist.name.empty() || playlist.name.find('\n') != std::string::npos)
    throw InputError("playlist", "it needs a name, on one line");
  CheckPlaylistText("a name", playlist.name, kMaxPlaylistNameCharacters);
  CheckPlaylistText("a note", playlist.note, kMaxPlaylistNoteCharacters);
  if (playlist.items.size() > kMaxPlaylistPlays)
    throw InputError("playlist", "it may have at most " + std::to_string(kMaxPlaylistPlays) +
                                     " plays, and would have " +
                                     std::to_string(playlist.items.size()));
  Archive archive;
  PlaylistColumns(playlist, Appender(archive["playlist"]));
  for (const PlaylistItem& item : playlist.items) {
    CheckPlaylistText("a note", item.note, kMaxPlaylistNoteCharacters);
    PlaylistItemColumns(item, Appender(archive["plays"]));
  }
  WriteArchive(PlaylistFile(library, playlist.name), archive);
}

bool HasPlaylist(const Library& library, const std::string& name) {
  return !FileStamp(PlaylistFile(library, name)).empty();
}

void RequirePlaylist(const Library& library, const std::string& name) {
  if (HasPlaylist(library, name)) return;
  throw InputError(library.folder(), "it has no playlist '" + name.substr(0, 200) +
                                         "'; the film room's Playlists page lists them");
}

void RemovePlaylistFile(const fs::path& file) {
  std::error_code error;
  fs::remove(file, error);
  if (error) throw InputError(file, "cannot be removed: " + error.message());
}

}  // namespace

std::vector<Playlist> LoadPlaylists(const Library& library, std::vector<std::string>& faults) {
  std::vector<Playlist> playlists;
  for (const fs::path& path : ArchivesIn(PlaylistFolder(library))) {
    try {
      playlists.push_back(ReadAndDecode(path, DecodePlaylist));
    } catch (const InputError& error) {
      faults.emplace_back(error.what());
    }
  }
  std::ranges::sort(playlists, NaturallyBefore, &Playlist::name);
  return playlists;
}

Playlist LoadPlaylist(const Library& library, const std::string& name) {
  RequirePlaylist(library, name);
  return ReadAndDecode(PlaylistFile(library, name), DecodePlaylist);
}

Playlist ChangePlaylist(const Library& library, const std::string& name,
                        const std::function<void(Playlist&)>& change) {
  const FolderLock lock = LockPlaylists(library);
  Playlist playlist = LoadPlaylist(library, name);
  change(playlist);
  playlist.name = std::string(Trimmed(playlist.name));
  const bool renamed = PlaylistFile(library, playlist.name) != PlaylistFile(library, name);
  if (renamed && HasPlaylist(library, playlist.name))
    throw InputError("playlist", "another is called '" + playlist.name + "' already");
  // The new file comes first, so that a crash between the two loses nothing.
  WritePlaylist(library, playlist);
  if (renamed) RemovePlaylistFile(PlaylistFile(library, name));
  return playlist;
}

int AddToPlaylist(const Library& library, const std::string& name,
                  const std::vector<std::string>& plays) {
  const FolderLock lock = LockPlaylists(library);
  Playlist playlist = HasPlaylist(library, name) ? LoadPlaylist(library, name)
                                                 : Playlist{.name = std::string(Trimmed(name))};
  std::set<std::string> listed;
  for (const PlaylistItem& item : playlist.items) listed.insert(item.play);
  int added = 0;
  for (const std::string& play : plays) {
    if (!listed.insert(play).second) continue;
    playlist.items.push_back({play});
    ++added;
  }
  WritePlaylist(library, playlist);
  return added;
}

void RemovePlaylist(const Library& library, const std::string& name) {
  const FolderLock lock = LockPlaylists(library);
  RequirePlaylist(library, name);
  RemovePlaylistFile(PlaylistFile(library, name));
}

}  // namespace filmroom::library
