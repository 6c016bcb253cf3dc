// The library's games, and what a coach says of them.

#include <set>

#include "data/base/error.h"
#include "data/base/text.h"
#include "pipeline/catalog/game_notes.h"
#include "pipeline/catalog/naming.h"
#include "pipeline/catalog/row_plays.h"
#include "pipeline/catalog/teams.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/roster_endpoints.h"

namespace filmroom::web {
namespace {

Json GameJson(const pipeline::Game& game, const pipeline::Catalog& catalog) {
  int to_review = 0;
  std::string pictured;  // a play that shows both jerseys
  for (const size_t i : game.entries) {
    const pipeline::Entry& entry = catalog.entries[i];
    to_review += entry.play.review.status == Status::kReview ? 1 : 0;
    if (pictured.empty() && entry.summary.jerseys && entry.summary.offense_team)
      pictured = entry.play.id;
  }
  return {{"name", AsUtf8(game.name)},
          {"folder_name", AsUtf8(game.folder_name)},
          {"plays", game.entries.size()},
          {"filmless", game.filmless},
          {"without_film", RowPlaysOf(game, catalog.entries)},
          {"to_review", to_review},
          {"colours", game.colors},
          {"teams", {game.TeamName(0), game.TeamName(1)}},
          {"known", {IsKnownTeam(game, 0), IsKnownTeam(game, 1)}},
          {"scouted", game.notes.scouted},
          {"flip_odk", game.notes.flip_odk},
          {"sheet",
           game.sheet ? AsUtf8(std::filesystem::path(game.sheet->path).filename().string()) : ""},
          {"problems", game.problems},
          {"pictured", pictured}};
}

Reply Overview(ServerState& state, const Request& /*request*/) {
  const std::string version = state.Version();
  const auto catalog = state.Catalog();
  Json games = Json::array();
  for (const pipeline::Game& game : catalog->games) games.push_back(GameJson(game, *catalog));
  Json teams = Json::array();
  for (const pipeline::KnownTeam& team : KnownTeams(*catalog))
    teams.push_back({{"name", AsUtf8(team.name)}, {"games", team.games}});
  std::set<std::string_view> routes;
  for (const pipeline::Entry& entry : catalog->entries) {
    for (const std::string_view route : Split(entry.summary.routes, ',')) routes.insert(route);
  }
  routes.erase("");
  std::vector<std::string> faults = catalog->faults;
  for (const Sheet& sheet : catalog->loose_sheets)
    faults.push_back(sheet.path + ": it belongs to no game yet");
  return JsonReply({{"version", version},
                    {"name", AsUtf8(state.library().folder().string())},
                    {"plays", catalog->entries.size()},
                    {"games", games},
                    {"teams", teams},
                    {"our_team", AsUtf8(catalog->our_team)},
                    {"routes", routes},
                    {"faults", faults}});
}

// The released form, `scouted` with its `name`, names a team too.
Reply ChangeGame(ServerState& state, const Request& request) {
  const Json& body = request.body;
  const auto catalog = state.Catalog();
  const pipeline::Game& game = catalog->GameCalled(body.at("game"));
  const std::string scouted = body.value("scouted", "");
  if (body.contains("scouted") && std::ranges::count(game.colors, scouted) == 0)
    throw InputError("game " + game.name, "scouted: expected one of its two colors");
  const bool flip_odk = body.value("flip_odk", false);
  if (body.contains("name"))
    NameTeam(*catalog, game, body.value("color", scouted), body.at("name"));
  if (body.contains("rename")) RenameGame(*catalog, game, body.at("rename"));
  if (body.contains("scouted") || body.contains("flip_odk")) {
    ChangeGameNotes(*catalog, game, [&](GameNotes& notes) {
      if (body.contains("flip_odk")) notes.flip_odk = flip_odk;
      if (body.contains("scouted")) notes.scouted = scouted;
    });
  }
  state.NoteChange();
  state.CatchUp();  // Rules are learned for each team, by its name.
  return JsonReply(Json::object());
}

}  // namespace

Endpoints GameEndpoints() {
  Endpoints endpoints = RosterEndpoints();
  endpoints.insert({{"GET /api/library", Overview}, {"POST /api/game", ChangeGame}});
  return endpoints;
}

}  // namespace filmroom::web
