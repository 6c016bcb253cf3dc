// The library's games, and what a coach says of them.

#include <set>

#include "data/base/error.h"
#include "data/base/text.h"
#include "pipeline/catalog/game_notes.h"
#include "pipeline/web/endpoints.h"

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
          {"plays", game.entries.size()},
          {"to_review", to_review},
          {"colours", game.colors},
          {"teams", {game.TeamName(0), game.TeamName(1)}},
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
                    {"routes", routes},
                    {"faults", faults}});
}

Reply ChangeGame(ServerState& state, const Request& request) {
  constexpr size_t kMaxNameBytes = 80;
  const auto catalog = state.Catalog();
  const pipeline::Game& game = catalog->GameCalled(request.body.at("game"));
  ChangeGameNotes(*catalog, game, [&](GameNotes& notes) {
    notes.flip_odk = request.body.value("flip_odk", notes.flip_odk);
    if (!request.body.contains("scouted")) return;
    const std::string color = request.body.at("scouted");
    const std::string name(Trimmed(request.body.value("name", color)));
    if (std::ranges::count(game.colors, color) == 0 || name.empty() || name.size() > kMaxNameBytes)
      throw InputError("game " + game.name,
                       "expected one of its two colours, and a name of up to 80 bytes");
    std::erase_if(notes.names, [&](const auto& team) { return team.second == name; });
    notes.scouted = color;
    notes.names[color] = name;
  });
  state.NoteChange();
  return JsonReply(Json::object());
}

}  // namespace

Endpoints GameEndpoints() {
  return {{"GET /api/library", Overview}, {"POST /api/game", ChangeGame}};
}

}  // namespace filmroom::web
