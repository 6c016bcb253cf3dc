// Named playlists, and the order in which plays are watched.

#include <algorithm>
#include <set>

#include "data/base/text.h"
#include "data/library/playlists.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/play_json.h"
#include "pipeline/web/requested_plays.h"

namespace filmroom::web {
namespace {

std::vector<PlaylistItem>::iterator ListedItem(Playlist& playlist, const Request& request,
                                               const pipeline::Catalog& catalog) {
  // A play that was listed as a sheet's row may since have been given its clip's id.
  const std::string id = request.body.at("play");
  const auto item = std::ranges::find_if(playlist.items, [&](const PlaylistItem& listed) {
    const pipeline::Entry* entry = catalog.FindPlay(listed.play);
    return listed.play == id || (entry != nullptr && entry->play.id == id);
  });
  if (item == playlist.items.end())
    throw HttpError(HttpStatus::kNotFound, "the playlist has no such play");
  return item;
}

Reply ChangeNamedPlaylist(ServerState& state, const Request& request,
                          const std::function<void(Playlist&)>& change) {
  const Playlist changed = ChangePlaylist(state.library(), request.body.at("name"), change);
  return JsonReply({{"name", changed.name}, {"count", changed.items.size()}});
}

Reply AllPlaylists(ServerState& state, const Request& /*request*/) {
  std::vector<std::string> faults;
  Json playlists = Json::array();
  for (const Playlist& playlist : LoadPlaylists(state.library(), faults)) {
    playlists.push_back(
        {{"name", playlist.name}, {"note", playlist.note}, {"count", playlist.items.size()}});
  }
  for (std::string& fault : faults) fault = AsUtf8(fault);
  return JsonReply({{"playlists", playlists}, {"faults", faults}});
}

Reply OnePlaylist(ServerState& state, const Request& request) {
  const Playlist playlist = LoadPlaylist(state.library(), request.Text("name"));
  const auto catalog = state.Catalog();
  Json plays = Json::array();
  for (const PlaylistItem& item : playlist.items) {
    const pipeline::Entry* entry = catalog->FindPlay(item.play);
    plays.push_back({{"id", item.play},
                     {"note", item.note},
                     {"row", entry == nullptr ? Json() : RowJson(entry->play)}});
  }
  return JsonReply({{"name", playlist.name}, {"note", playlist.note}, {"plays", plays}});
}

Reply AddListedPlays(ServerState& state, const Request& request) {
  const std::string name = request.body.at("name");
  const auto plays = request.body.at("plays").get<std::vector<std::string>>();
  const auto catalog = state.Catalog();
  for (const std::string& id : plays) catalog->PlayCalled(id);
  return JsonReply({{"added", AddToPlaylist(state.library(), name, plays)}});
}

Reply RemoveListedPlays(ServerState& state, const Request& request) {
  const auto plays = request.body.at("plays").get<std::set<std::string>>();
  return ChangeNamedPlaylist(state, request, [&](Playlist& playlist) {
    std::erase_if(playlist.items,
                  [&](const PlaylistItem& item) { return plays.contains(item.play); });
  });
}

Reply MoveListedPlay(ServerState& state, const Request& request) {
  return ChangeNamedPlaylist(state, request, [&](Playlist& playlist) {
    const Json& to = request.body.at("to");
    const auto from = ListedItem(playlist, request, *state.Catalog());
    if (!to.is_number_unsigned() || to.get<size_t>() >= playlist.items.size())
      throw HttpError(HttpStatus::kBadRequest, "to: expected a place in the playlist, from 0");
    PlaylistItem item = std::move(*from);
    playlist.items.erase(from);
    playlist.items.insert(playlist.items.begin() + to.get<std::ptrdiff_t>(), std::move(item));
  });
}

Reply WritePlaylistNote(ServerState& state, const Request& request) {
  return ChangeNamedPlaylist(state, request, [&](Playlist& playlist) {
    std::string& note = request.body.contains("play")
                            ? ListedItem(playlist, request, *state.Catalog())->note
                            : playlist.note;
    note = request.body.at("note").get<std::string>();
    // Text that is pasted from a spreadsheet has tabs in it.
    std::ranges::replace(note, '\t', ' ');
    std::erase(note, '\r');
  });
}

Reply RenamePlaylist(ServerState& state, const Request& request) {
  return ChangeNamedPlaylist(state, request, [&](Playlist& playlist) {
    playlist.name = request.body.at("new_name").get<std::string>();
  });
}

Reply DeletePlaylist(ServerState& state, const Request& request) {
  RemovePlaylist(state.library(), request.body.at("name"));
  return JsonReply(Json::object());
}

Reply WatchingOrder(ServerState& state, const Request& request) {
  const pipeline::PlaySequence sequence = RequestedPlays(state, request);
  Json ids = Json::array();
  Json row_only = Json::array();
  Json notes = Json::object();
  for (const pipeline::PlaySequence::Item& item : sequence.items) {
    const Play& play = sequence.selection.catalog->entries[item.entry].play;
    if (play.tags.row_only) row_only.push_back(ids.size());
    if (!item.note.empty()) notes[play.id] = item.note;
    ids.push_back(play.id);
  }
  return JsonReply({{"ids", ids}, {"row_only", row_only}, {"notes", notes}});
}

}  // namespace

Endpoints PlaylistEndpoints() {
  return {{"GET /api/playlists", AllPlaylists},
          {"GET /api/playlist", OnePlaylist},
          {"POST /api/playlist/add", AddListedPlays},
          {"POST /api/playlist/remove", RemoveListedPlays},
          {"POST /api/playlist/move", MoveListedPlay},
          {"POST /api/playlist/note", WritePlaylistNote},
          {"POST /api/playlist/rename", RenamePlaylist},
          {"POST /api/playlist/delete", DeletePlaylist},
          {"POST /api/sequence", WatchingOrder}};
}

}  // namespace filmroom::web
