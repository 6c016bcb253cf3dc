#include "pipeline/skills.h"

#include <fmt/core.h>

#include <algorithm>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "data/model/text.h"
#include "learner/skills/notation.h"
#include "pipeline/play_graph.h"
#include "pipeline/playbook.h"
#include "sim_bridge/coaching.h"
#include "sim_bridge/mapping.h"

namespace filmroom::pipeline {

LearnSummary Learn(const Selection& selection, const Resources& resources, Observer& observer) {
  learner::Knowledge knowledge = GivenKnowledge(resources);
  const int given_skills = Count(knowledge.skills);
  std::vector<std::string> teachers(given_skills);
  LearnSummary summary;
  ForEachPlay(selection, "learn", observer, [&](const Play& play) -> Finish {
    if (play.percepts.empty()) return {};
    return [&] {
      ++summary.plays;
      for (const PlayerChart& player : play.chart.players)
        summary.goals += player.goal.name.empty() ? 0 : 1;
      for (const auto& [goal, obstacle] : sim_bridge::LearnFromPlay(play, knowledge)) {
        ++summary.unexplained_goals;
        observer.Notice(fmt::format("play {}: {} taught nothing, for want of {}", play.id,
                                    ToText(goal), ToText(obstacle)));
      }
      teachers.resize(knowledge.skills.size(), play.id);
    };
  });
  summary.skills = Count(knowledge.skills) - given_skills;
  selection.library.StoreSkills(ToText(knowledge), teachers);
  return summary;
}

std::vector<std::string> Explain(const Catalog& catalog, const std::string& play_id,
                                 const std::string& role) {
  const Playbook playbook = Playbook::Learned(catalog.corrector.library());
  const Play play = catalog.Load(catalog.PlayCalled(play_id));
  const std::optional<sim_bridge::RushPlay> mapped = sim_bridge::MapToRush(play);
  const std::vector<PlayerChart>& players = play.chart.players;
  auto player = std::ranges::find_if(players, [&](const PlayerChart& chart) {
    return chart.role == Uppercase(role) || chart.player == role;
  });
  std::string in_rush;
  for (size_t i = 0; mapped && i < mapped->players.size(); ++i) {
    const sim_bridge::RushPlayer& kept = mapped->players[i];
    if (player == players.end() && kept.starter.role == Uppercase(role))
      player = std::ranges::find(players, kept.filmed_player, &PlayerChart::player);
    if (player != players.end() && kept.filmed_player == player->player)
      in_rush = "In Rush he is the " + kept.starter.role + ".";
  }
  if (player == players.end() || player->goal.name.empty()) {
    std::string roles;
    for (const PlayerChart& chart : players)
      roles += chart.goal.name.empty() ? "" : " " + chart.role;
    throw InputError("play " + play_id, roles.empty()
                                            ? "nobody in it has a goal: " + play.note
                                            : "no '" + role + "' has a goal; try one of" + roles);
  }
  for (size_t i = 0; mapped && i < mapped->dropped.size(); ++i) {
    if (mapped->dropped[i].filmed_role == player->role)
      in_rush = "He is left out of Rush: he " + mapped->dropped[i].reason + ".";
  }
  std::vector<std::string> lines =
      sim_bridge::ExplainGoal(play, player->goal, playbook.knowledge(), playbook.teachers());
  if (!in_rush.empty()) lines.push_back(in_rush);
  return lines;
}

}  // namespace filmroom::pipeline
