// The scouting report and the game plan.

#include "pipeline/report/scouting_page.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/play_json.h"
#include "pipeline/web/query.h"

namespace filmroom::web {
namespace {

Reply Scouting(ServerState& state, const Request& request) {
  const pipeline::Selection selection = SelectPlays(state, request);
  std::string address = "#/library?";
  for (const auto& [name, value] : request.query)
    address += UrlEncoded(name) + "=" + UrlEncoded(value) + "&";
  const report::PlaySetUrl url_of = [&](const report::PlaySet& play_set) {
    return address + "figure=" + UrlEncoded(play_set.title);
  };
  const report::Scouting scouting = report::Scout(selection, BucketsOf(request));
  Json favorites = Json::array();
  for (const report::FavoritePlay& favorite : scouting.favorites)
    favorites.push_back(RowJson(selection.catalog->entries[favorite.example].play));
  return JsonReply({{"html", ScoutingHtml(scouting, *selection.catalog, url_of, state.resources())},
                    {"favourites", favorites}});
}

}  // namespace

Endpoints PlanEndpoints() { return {{"GET /api/scouting", Scouting}}; }

}  // namespace filmroom::web
