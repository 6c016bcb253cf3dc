#include "pipeline/web/roster_endpoints.h"

#include "data/base/text.h"
#include "pipeline/catalog/naming.h"
#include "pipeline/catalog/rosters.h"
#include "pipeline/report/play_text.h"

namespace filmroom::web {
namespace {

Reply ChangeTeam(ServerState& state, const Request& request) {
  const auto catalog = state.Catalog();
  const std::string team = request.body.at("team");
  if (request.body.contains("name") == request.body.contains("ours"))
    throw HttpError(HttpStatus::kBadRequest, "expected either name or ours");
  if (request.body.contains("name")) {
    RenameTeam(*catalog, team, request.body.at("name"));
    state.CatchUp();
  } else if (request.body.at("ours").get<bool>()) {
    SetOurTeam(*catalog, team);
  } else if (Lowercase(catalog->our_team) == Lowercase(team)) {
    SetOurTeam(*catalog, "");
  }
  state.NoteChange();
  return JsonReply(Json::object());
}

Reply TeamRoster(ServerState& state, const Request& request) {
  const auto catalog = state.Catalog();
  Json players = Json::array();
  for (const pipeline::RosterRow& row : RosterOf(*catalog, request.Text("team"))) {
    players.push_back({{"player", AsUtf8(row.id)},
                       {"jersey", row.jersey},
                       {"name", AsUtf8(row.name)},
                       {"role", row.role},
                       {"side", Name(row.side)},
                       {"plays", row.plays},
                       {"touches", row.touches},
                       {"play", row.play ? catalog->entries[*row.play].play.id : ""}});
  }
  return JsonReply({{"players", players}});
}

Reply PlayersNames(ServerState& state, const Request& request) {
  const auto catalog = state.Catalog();
  const pipeline::Entry& entry = catalog->PlayCalled(request.Text("id"));
  const std::vector<pipeline::PlayerIdentity> identities =
      catalog->rosters->Identify(*catalog, entry);
  Json players = Json::array();
  for (size_t i = 0; i < identities.size(); ++i) {
    const pipeline::PlayerIdentity& identity = identities[i];
    Json typed_on;
    if (identity.typed_on) {
      const Play& play = catalog->entries[*identity.typed_on].play;
      typed_on = {{"play", play.id}, {"words", AsUtf8(report::GameAndNumber(play))}};
    }
    players.push_back({{"player", AsUtf8(entry.summary.players[i].id)},
                       {"jersey", identity.jersey},
                       {"name", AsUtf8(identity.name)},
                       {"typed_on", typed_on}});
  }
  return JsonReply({{"players", players}});
}

Reply GivePlayerName(ServerState& state, const Request& request) {
  const auto catalog = state.Catalog();
  const Json& body = request.body;
  if (body.contains("play")) {
    NamePlayer(*catalog, catalog->PlayCalled(body.at("play")), body.at("player"), body.at("name"));
  } else {
    NamePlayer(*catalog, body.at("team"), body.value("player", ""), body.value("jersey", ""),
               body.at("name"));
  }
  state.NoteChange();
  return JsonReply(Json::object());
}

}  // namespace

Endpoints RosterEndpoints() {
  return {{"POST /api/team", ChangeTeam},
          {"GET /api/roster", TeamRoster},
          {"GET /api/play/names", PlayersNames},
          {"POST /api/player", GivePlayerName}};
}

}  // namespace filmroom::web
