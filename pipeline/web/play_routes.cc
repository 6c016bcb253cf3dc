// Looking at one play.

#include "data/library/corrections.h"
#include "data/model/digest.h"
#include "data/model/error.h"
#include "data/model/statistics.h"
#include "pipeline/corrections/edits.h"
#include "pipeline/playbook.h"
#include "pipeline/report/clips.h"
#include "pipeline/report/phrasebook.h"
#include "pipeline/web/cache.h"
#include "pipeline/web/choice.h"
#include "pipeline/web/play_json.h"
#include "pipeline/web/routes.h"
#include "sim_bridge/coaching.h"
#include "sim_bridge/mapping.h"
#include "sim_bridge/rollout.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

Reply Whole(Room& room, const Request& request) {
  const Play play = room.Load(request.Text("id"));
  Json json = PlayJson(play);
  json["corrections"] = Json::array();
  for (const Correction& correction : LoadCorrections(room.library(), play.id))
    json["corrections"].push_back(pipeline::ToText(correction, play));
  return JsonReply(json);
}

Reply Diagram(Room& room, const Request& request) {
  const std::string svg =
      PlayDiagram(room.Load(request.Text("id")),
                  DiagramOptionsOf(request.Text("flip") == "1", request.Text("hash"),
                                   request.Text("front"), request.Text("small") == "1"));
  if (svg.empty()) throw Refused(HttpStatus::kNotFound, "the play shows no formation");
  return {"image/svg+xml", svg};
}

// Decoding a frame first shows that the path, which a library could give as anything, is film.
Reply Film(Room& room, const Request& request) {
  const Play play = room.Load(request.Text("id"));
  if (!report::HasFilm(play)) throw Refused(HttpStatus::kNotFound, "the play has no film");
  const fs::path film = report::FilmOf(play);
  if (request.Text("converted") != "1") {
    report::FrameOf(play, 0);
    return {.type = "video/mp4", .file = film};
  }
  const std::string key = Digest(play.id + library::StampOf(film) + NumberText(play.origin.from_s) +
                                 NumberText(play.origin.to_s));
  return {.type = "video/mp4",
          .file = Cached(room.library(), key + ".mp4",
                         [&](const fs::path& path) { report::WriteClip(play, path); })};
}

Reply Frame(Room& room, const Request& request) {
  const Play play = room.Load(request.Text("id"));
  const std::vector<unsigned char>& stored = play.footage.picture_jpeg;
  if (request.Text("time_s").empty() && !stored.empty())
    return {"image/jpeg", {stored.begin(), stored.end()}};
  return {"image/jpeg",
          report::FrameOf(play, request.Number("time_s", play.origin.from_s, 0, 1e6))};
}

Reply RollOut(Room& room, const Request& request) {
  const Play play = room.Load(request.Text("id"));
  const std::optional<sim_bridge::RushPlay> mapped = sim_bridge::MapToRush(play);
  if (!mapped) return JsonReply(nullptr);
  const int defense = Round(request.Number("defense", 0, 0, sim_bridge::kDefenses - 1));
  const sim_bridge::Matchup matchup{defense / rush::kPlaysAFormation,
                                    defense % rush::kPlaysAFormation,
                                    static_cast<uint32_t>(request.Number("seed", 1, 0, 1e9))};
  return JsonReply(RolloutJson(
      sim_bridge::RollOut(*mapped, room.KnowledgeFor(play), RushRules(room.resources()), matchup)));
}

Reply Skills(Room& room, const Request& request) {
  const Play play = room.Load(request.Text("id"));
  const auto player =
      std::ranges::find(play.chart.players, request.Text("player"), &PlayerChart::player);
  if (player == play.chart.players.end())
    throw Refused(HttpStatus::kNotFound, "the play has no such player");
  Json steps = Json::array();
  if (player->goal.name.empty()) return JsonReply(steps);
  const report::Phrasebook phrasebook(room.resources()("knowledge/football.words"));
  std::vector<sim_bridge::SkillStep> tree =
      sim_bridge::SkillTree(play, player->goal, room.KnowledgeFor(play));
  if (tree.empty()) tree.push_back({.goal = player->goal});
  for (const sim_bridge::SkillStep& step : tree) {
    steps.push_back({{"depth", step.depth},
                     {"achieved_s", Brief(step.achieved_s)},
                     {"goal", ToText(step.goal)},
                     {"words", phrasebook.Say(step.goal)}});
  }
  return JsonReply(steps);
}

}  // namespace

Routes PlayRoutes() {
  return {{"GET /api/play", Whole},           {"GET /api/play/diagram", Diagram},
          {"GET /api/play/film", Film},       {"GET /api/play/frame", Frame},
          {"GET /api/play/rollout", RollOut}, {"GET /api/play/skills", Skills}};
}

}  // namespace filmroom::web
