// Listing, correcting and scouting many plays.

#include <set>

#include "data/library/records.h"
#include "data/model/error.h"
#include "labeling/lineup/roles.h"
#include "pipeline/corrections/edits.h"
#include "pipeline/playbook.h"
#include "pipeline/report/fronts.h"
#include "pipeline/report/scouting_page.h"
#include "pipeline/web/choice.h"
#include "pipeline/web/play_json.h"
#include "pipeline/web/routes.h"

namespace filmroom::web {
namespace {

using pipeline::Outdated;

Json GameJson(const pipeline::Game& game, const pipeline::Catalog& catalog) {
  int to_review = 0;
  std::string pictured;  // a play that shows both jerseys
  for (const size_t i : game.entries) {
    const pipeline::Entry& entry = catalog.entries[i];
    to_review += entry.play.status == Status::kReview ? 1 : 0;
    if (pictured.empty() && entry.sketch.jerseys && entry.sketch.offense_team)
      pictured = entry.play.id;
  }
  return {{"name", AsUtf8(game.name)},
          {"plays", game.entries.size()},
          {"to_review", to_review},
          {"colours", game.colours},
          {"teams", {game.TeamName(0), game.TeamName(1)}},
          {"scouted", game.notes.scouted},
          {"flip_odk", game.notes.flip_odk},
          {"sheet",
           game.sheet ? AsUtf8(std::filesystem::path(game.sheet->path).filename().string()) : ""},
          {"problems", game.problems},
          {"pictured", pictured}};
}

Reply Overview(Room& room, const Request& /*request*/) {
  const std::string version = room.Version();
  const auto catalog = room.Catalog();
  Json games = Json::array();
  for (const pipeline::Game& game : catalog->games) games.push_back(GameJson(game, *catalog));
  std::set<std::string_view> routes;
  for (const pipeline::Entry& entry : catalog->entries) {
    for (const std::string_view route : Split(entry.sketch.routes, ',')) routes.insert(route);
  }
  routes.erase("");
  std::vector<std::string> faults = catalog->faults;
  for (const Sheet& sheet : catalog->loose_sheets)
    faults.push_back(sheet.path + ": it belongs to no game yet");
  return JsonReply({{"version", version},
                    {"name", AsUtf8(room.library().folder().string())},
                    {"plays", catalog->entries.size()},
                    {"games", games},
                    {"routes", routes},
                    {"faults", faults}});
}

Reply Vocabulary(Room& room, const Request& /*request*/) {
  Json fields;
  for (const Field& field : KnownFields()) {
    fields[std::string(field.code)] = {{"goal_to_goal", field.goal_to_goal},
                                       {"width", field.width},
                                       {"end_zone", field.end_zone},
                                       {"hash", field.hash_ticks_from_sideline}};
  }
  Json defenses = Json::array();
  for (const rush::DefensiveFormation& formation : RushRules(room.resources()).formations) {
    for (const rush::DefensivePlay& play : formation.plays)
      defenses.push_back(formation.name + " " + play.name);
  }
  return JsonReply({{"fields", fields},
                    {"defenses", defenses},
                    {"fronts", report::FrontNames()},
                    {"roles",
                     {{"offense", labeling::RolesOf(Side::kOffense)},
                      {"defense", labeling::RolesOf(Side::kDefense)}}}});
}

Reply Plays(Room& room, const Request& request) {
  constexpr int kMostRows = 500;
  const pipeline::Selection selection = Chosen(room, request);
  const std::vector<size_t> order = Sorted(selection, request);
  const auto first = static_cast<size_t>(request.Number("offset", 0, 0, 1e9));
  const size_t end = std::min(
      first + static_cast<size_t>(request.Number("limit", 50, 0, kMostRows)), order.size());
  Json rows = Json::array();
  for (size_t i = first; i < end; ++i)
    rows.push_back(RowJson(selection.catalog->entries[order[i]].play));
  return JsonReply({{"count", order.size()}, {"plays", rows}});
}

Reply Ids(Room& room, const Request& request) {
  const pipeline::Selection selection = Chosen(room, request);
  Json ids = Json::array();
  for (const size_t i : Sorted(selection, request))
    ids.push_back(selection.catalog->entries[i].play.id);
  return JsonReply(ids);
}

Reply ChangeGame(Room& room, const Request& request) {
  constexpr size_t kMostNameBytes = 80;
  const auto catalog = room.Catalog();
  const pipeline::Game& game = catalog->GameCalled(request.body.at("game"));
  GameNotes notes = game.notes;
  notes.flip_odk = request.body.value("flip_odk", notes.flip_odk);
  if (request.body.contains("scouted")) {
    const std::string colour = request.body.at("scouted");
    const std::string name(Trimmed(request.body.value("name", colour)));
    if (std::ranges::count(game.colours, colour) == 0 || name.empty() ||
        name.size() > kMostNameBytes)
      throw InputError("game " + game.name,
                       "expected one of its two colours, and a name of up to 80 bytes");
    std::erase_if(notes.names, [&](const auto& team) { return team.second == name; });
    notes.scouted = colour;
    notes.names[colour] = name;
  }
  Store(room.library(), notes);
  room.NoteChange();
  return JsonReply(Json::object());
}

// Changes each of the body's plays. One that is refused does not stop the rest.
Reply ChangePlays(Room& room, const Request& request,
                  const std::function<Outdated(const std::string& id)>& change) {
  int changed = 0;
  Json refused = Json::array();
  for (const std::string& id : request.body.at("plays").get<std::vector<std::string>>()) {
    try {
      if (!room.library().Has(id)) throw InputError("play " + id, "the library has no such play");
      const Outdated outdated = change(id);
      room.NoteChange(id);
      if (outdated == Outdated::kReading) room.ReadAgain(room.library().Load(id));
      if (outdated == Outdated::kSkills) room.CatchUp();
      ++changed;
    } catch (const InputError& error) {
      refused.push_back({{"play", id}, {"cause", error.cause()}});
    }
  }
  return JsonReply({{"changed", changed}, {"refused", refused}});
}

Reply Correct(Room& room, const Request& request) {
  constexpr size_t kMostEdits = 20;
  std::vector<pipeline::Edit> edits;
  for (const Json& edit : request.body.at("edits")) {
    const std::optional<Fix> fix = FromName<Fix>(edit.at("fix").get<std::string>());
    if (!fix || edits.size() == kMostEdits)
      throw Refused(HttpStatus::kBadRequest, "edits: expected at most 20, each with a known fix");
    edits.push_back(
        {*fix, edit.value("player", ""), edit.value("other", ""), {}, edit.value("value", "")});
    if (edit.contains("time_s")) edits.back().time_s = edit.at("time_s").get<double>();
  }
  const pipeline::Corrector corrector(room.library(), room.resources());
  return ChangePlays(room, request, [&](const std::string& id) {
    return pipeline::Correct(corrector, id, edits);
  });
}

Reply Undo(Room& room, const Request& request) {
  return ChangePlays(room, request, [&](const std::string& id) {
    const std::optional<Outdated> outdated = pipeline::Undo(room.library(), id);
    if (!outdated) throw InputError("play " + id, "it has no correction to undo");
    return *outdated;
  });
}

Reply Remove(Room& room, const Request& request) {
  return ChangePlays(room, request, [&](const std::string& id) {
    room.library().Remove(id);
    return Outdated::kSkills;
  });
}

Reply Scouting(Room& room, const Request& request) {
  const pipeline::Selection selection = Chosen(room, request);
  std::string address = "#/library?";
  for (const auto& [name, value] : request.query)
    address += UrlEncoded(name) + "=" + UrlEncoded(value) + "&";
  const report::Linker link = [&](const report::Figure& figure) {
    return address + "figure=" + UrlEncoded(figure.title);
  };
  const report::Scouting scouting = report::Scout(selection, BucketsOf(request));
  Json favourites = Json::array();
  for (const report::FavouritePlay& favourite : scouting.favourites)
    favourites.push_back(RowJson(selection.catalog->entries[favourite.example].play));
  return JsonReply({{"html", ScoutingHtml(scouting, *selection.catalog, link, room.resources())},
                    {"favourites", favourites}});
}

}  // namespace

Routes LibraryRoutes() {
  return {{"GET /api/library", Overview},     {"GET /api/vocabulary", Vocabulary},
          {"GET /api/plays", Plays},          {"GET /api/ids", Ids},
          {"GET /api/scouting", Scouting},    {"POST /api/game", ChangeGame},
          {"POST /api/corrections", Correct}, {"POST /api/undo", Undo},
          {"POST /api/remove", Remove}};
}

}  // namespace filmroom::web
