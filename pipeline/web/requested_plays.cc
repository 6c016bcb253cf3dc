#include "pipeline/web/requested_plays.h"

#include "data/library/playlists.h"
#include "pipeline/web/query.h"

namespace filmroom::web {

pipeline::PlaySequence RequestedPlays(ServerState& state, const Request& request) {
  const Json& body = request.body;
  if (body.contains("playlist") && body.contains("plays"))
    throw HttpError(HttpStatus::kBadRequest, "expected playlist or plays, and not both");
  const pipeline::Selection selection = SelectPlays(state, request);
  if (body.contains("playlist"))
    return SequenceOf(selection, LoadPlaylist(state.library(), body.at("playlist")));
  if (body.contains("plays")) {
    const auto ids = body.at("plays").get<std::vector<std::string>>();
    for (const std::string& id : ids) selection.catalog->PlayCalled(id);
    return SequenceOf(selection, ids);
  }
  if (!request.Text("sort").empty()) return SequenceOf(selection, SortPlays(selection, request));
  const std::vector<std::string> ids = request.All("play");
  return ids.empty() ? SequenceOf(selection, InGameOrder(selection)) : SequenceOf(selection, ids);
}

}  // namespace filmroom::web
