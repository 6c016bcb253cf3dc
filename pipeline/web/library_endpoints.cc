// Listing, correcting and scouting many plays.

#include <set>

#include "data/base/error.h"
#include "data/base/text.h"
#include "labeling/formation/roles.h"
#include "labeling/scouting/fronts.h"
#include "pipeline/catalog/edits.h"
#include "pipeline/catalog/game_notes.h"
#include "pipeline/catalog/removal.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/report/scouting_page.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/play_json.h"
#include "pipeline/web/query.h"

namespace filmroom::web {
namespace {

using pipeline::Outdated;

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

Reply Vocabulary(ServerState& state, const Request& /*request*/) {
  Json fields;
  for (const Field& field : KnownFields()) {
    fields[std::string(field.code)] = {{"goal_to_goal", field.goal_to_goal},
                                       {"width", field.width},
                                       {"end_zone", field.end_zone},
                                       {"hash", field.hash_ticks_from_sideline}};
  }
  Json defenses = Json::array();
  for (const rush::DefensiveFormation& formation : RushRules(state.resources()).formations) {
    for (const rush::DefensivePlay& play : formation.plays)
      defenses.push_back(formation.name + " " + play.name);
  }
  return JsonReply({{"fields", fields},
                    {"defenses", defenses},
                    {"fronts", labeling::FrontNames()},
                    {"roles",
                     {{"offense", labeling::RolesOf(Side::kOffense)},
                      {"defense", labeling::RolesOf(Side::kDefense)}}}});
}

Reply Plays(ServerState& state, const Request& request) {
  constexpr int kMaxRows = 500;
  const pipeline::Selection selection = SelectPlays(state, request);
  const std::vector<size_t> order = SortPlays(selection, request);
  const auto first = static_cast<size_t>(request.Number("offset", 0, 0, 1e9));
  const size_t end =
      std::min(first + static_cast<size_t>(request.Number("limit", 50, 0, kMaxRows)), order.size());
  Json rows = Json::array();
  for (size_t i = first; i < end; ++i)
    rows.push_back(RowJson(selection.catalog->entries[order[i]].play));
  return JsonReply({{"count", order.size()}, {"plays", rows}});
}

Reply Ids(ServerState& state, const Request& request) {
  const pipeline::Selection selection = SelectPlays(state, request);
  Json ids = Json::array();
  for (const size_t i : SortPlays(selection, request))
    ids.push_back(selection.catalog->entries[i].play.id);
  return JsonReply(ids);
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

// Changes each of the body's plays. One that is refused does not stop the rest.
Reply ChangePlays(ServerState& state, const Request& request,
                  const std::function<Outdated(const std::string& id)>& change) {
  int changed = 0;
  Json refused = Json::array();
  for (const std::string& id : request.body.at("plays").get<std::vector<std::string>>()) {
    try {
      if (!state.library().Has(id)) throw InputError("play " + id, "the library has no such play");
      const Outdated outdated = change(id);
      state.NoteChange(id);
      if (outdated == Outdated::kReading) state.ReadAgain(state.library().Load(id));
      if (outdated == Outdated::kSkills) state.CatchUp();
      ++changed;
    } catch (const InputError& error) {
      refused.push_back({{"play", id}, {"cause", error.cause()}});
    }
  }
  return JsonReply({{"changed", changed}, {"refused", refused}});
}

Reply Correct(ServerState& state, const Request& request) {
  constexpr size_t kMaxEdits = 20;
  std::vector<pipeline::Edit> edits;
  for (const Json& edit : request.body.at("edits")) {
    const std::optional<CorrectionKind> fix =
        FromName<CorrectionKind>(edit.at("fix").get<std::string>());
    if (!fix || edits.size() == kMaxEdits)
      throw HttpError(HttpStatus::kBadRequest, "edits: expected at most 20, each with a known fix");
    edits.push_back(
        {*fix, edit.value("player", ""), edit.value("other", ""), {}, edit.value("value", "")});
    if (edit.contains("time_s")) edits.back().time_s = edit.at("time_s").get<double>();
  }
  const auto catalog = state.Catalog();
  return ChangePlays(state, request, [&](const std::string& id) {
    return pipeline::Correct(catalog->corrector, id,
                             WithRulingsPinned(catalog->PlayCalled(id), edits));
  });
}

Reply Undo(ServerState& state, const Request& request) {
  return ChangePlays(state, request, [&](const std::string& id) {
    const std::optional<Outdated> outdated = pipeline::Undo(state.library(), id);
    if (!outdated) throw InputError("play " + id, "it has no correction to undo");
    return *outdated;
  });
}

Reply Remove(ServerState& state, const Request& request) {
  const auto catalog = state.Catalog();
  const auto ids = request.body.at("plays").get<std::set<std::string>>();
  std::vector<size_t> entries;
  for (size_t i = 0; i < catalog->entries.size(); ++i) {
    if (ids.contains(catalog->entries[i].play.id)) entries.push_back(i);
  }
  PinNumbersOfOthers(*catalog, entries);
  return ChangePlays(state, request, [&](const std::string& id) {
    state.library().Remove(id);
    return Outdated::kSkills;
  });
}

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

Endpoints LibraryEndpoints() {
  return {{"GET /api/library", Overview},     {"GET /api/vocabulary", Vocabulary},
          {"GET /api/plays", Plays},          {"GET /api/ids", Ids},
          {"GET /api/scouting", Scouting},    {"POST /api/game", ChangeGame},
          {"POST /api/corrections", Correct}, {"POST /api/undo", Undo},
          {"POST /api/remove", Remove}};
}

}  // namespace filmroom::web
