// Looking at one play.

#include "data/base/digest.h"
#include "data/base/error.h"
#include "data/base/platform.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/report/clips.h"
#include "pipeline/report/goal_text.h"
#include "pipeline/web/cache.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/play_json.h"
#include "pipeline/web/query.h"
#include "sim_bridge/mapping/defense_mapping.h"
#include "sim_bridge/mapping/skill_learning.h"
#include "sim_bridge/rollout/rollout.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

Reply WholePlay(ServerState& state, const Request& request) {
  const Play play = state.Load(request.Text("id"));
  Json json = PlayJson(play, state);
  json["angles"] = Json::array();
  for (const std::string& angle : report::OtherAnglesOf(play))
    json["angles"].push_back(AsUtf8(angle));
  return JsonReply(json);
}

// The cells of the play's row that are not blank, each with its column's name, in the sheet's
// order.
Reply SheetRow(ServerState& state, const Request& request) {
  const auto catalog = state.Catalog();
  const pipeline::Entry& entry = catalog->PlayCalled(request.Text("id"));
  const pipeline::Game& game = catalog->games[entry.game];
  Json cells = Json::array();
  if (!entry.row || !game.sheet) return JsonReply(cells);
  for (size_t column = 0; column < game.sheet->header.size(); ++column) {
    if (const std::string_view cell = game.Cell(*entry.row, column); !cell.empty())
      cells.push_back(Json::array({game.sheet->header[column], cell}));
  }
  return JsonReply(cells);
}

// Angle 0 is the clip that was read.
Play FromRequestedAngle(Play play, const Request& request) {
  const std::vector<std::string> others = report::OtherAnglesOf(play);
  const int angle = Round(request.Number("angle", 0, 0, Count(others)));
  if (angle == 0) return play;
  return report::FromOtherAngle(play, others[angle - 1]);
}

// A library could name any file as its film, so a frame is decoded first to prove that it is video.
Reply Film(ServerState& state, const Request& request) {
  const Play play = FromRequestedAngle(state.Load(request.Text("id")), request);
  if (!report::HasFilm(play)) throw HttpError(HttpStatus::kNotFound, "the play has no film");
  const fs::path film = report::FilmOf(play);
  if (request.Text("converted") != "1") {
    if (!play.footage.freezes.empty() || !play.origin.later_parts.empty())
      throw HttpError(HttpStatus::kConflict, "its film is frozen or in parts; ask for converted=1");
    report::FrameOf(play, 0);
    return {.type = "video/mp4", .file = film};
  }
  const std::string key =
      Digest(play.id + play.origin.reading + request.Text("angle") + FileStamp(film) +
             NumberText(play.origin.from_s) + NumberText(play.origin.to_s));
  return {.type = "video/mp4",
          .file = Cached(state.library(), key + ".mp4",
                         [&](const fs::path& path) { report::WriteClip(play, path); })};
}

Reply Frame(ServerState& state, const Request& request) {
  const Play play = state.Load(request.Text("id"));
  const std::vector<unsigned char>& stored = play.footage.picture_jpeg;
  if (request.Text("time_s").empty() && !stored.empty())
    return {"image/jpeg", {stored.begin(), stored.end()}};
  return {"image/jpeg",
          report::FrameOf(play, request.Number("time_s", play.origin.from_s, 0, 1e6))};
}

Reply RollOut(ServerState& state, const Request& request) {
  const Play play = state.Load(request.Text("id"));
  const std::optional<sim_bridge::RushPlay> mapped = pipeline::MapOffense(play);
  if (!mapped) return JsonReply(nullptr);
  sim_bridge::Matchup matchup{.seed = static_cast<uint32_t>(request.Number("seed", 1, 0, 1e9))};
  learner::Knowledge defensive;
  if (request.Text("defense") == "filmed") {
    const std::optional<sim_bridge::RushDefense> faced = MapDefenseToRush(play, *mapped);
    if (!faced) return JsonReply(nullptr);
    defensive = state.KnowledgeFor(play, Side::kDefense);
    matchup.learned = {*faced, &defensive};
  } else {
    const int defense = Round(request.Number("defense", 0, 0, sim_bridge::kDefenses - 1));
    matchup.formation = defense / rush::kPlaysPerFormation;
    matchup.call = defense % rush::kPlaysPerFormation;
  }
  return JsonReply(RolloutJson(sim_bridge::RollOut(*mapped, state.KnowledgeFor(play),
                                                   RushRules(state.resources()), matchup)));
}

Reply Skills(ServerState& state, const Request& request) {
  const Play play = state.Load(request.Text("id"));
  const auto player =
      std::ranges::find(play.chart.players, request.Text("player"), &PlayerChart::player);
  if (player == play.chart.players.end())
    throw HttpError(HttpStatus::kNotFound, "the play has no such player");
  Json steps = Json::array();
  if (player->goal.name.empty()) return JsonReply(steps);
  const report::GoalText goal_text(
      state.resources()(pipeline::KnowledgeFolder(player->side) + "/football.words"));
  std::vector<sim_bridge::SkillStep> tree =
      sim_bridge::SkillTree(play, player->goal, state.KnowledgeFor(play, player->side));
  if (tree.empty()) tree.push_back({.goal = player->goal});
  for (const sim_bridge::SkillStep& step : tree) {
    steps.push_back({{"depth", step.depth},
                     {"achieved_s", Rounded(step.achieved_s)},
                     {"goal", ToText(step.goal)},
                     {"words", goal_text.Describe(step.goal)}});
  }
  return JsonReply(steps);
}

}  // namespace

Endpoints PlayEndpoints() {
  return {{"GET /api/play", WholePlay},    {"GET /api/play/film", Film},
          {"GET /api/play/frame", Frame},  {"GET /api/play/rollout", RollOut},
          {"GET /api/play/row", SheetRow}, {"GET /api/play/skills", Skills}};
}

}  // namespace filmroom::web
