#include "pipeline/batch/learning.h"

#include <fmt/core.h>

#include <algorithm>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/decisions.h"
#include "data/library/records.h"
#include "data/tables/review_text.h"
#include "learner/skills/notation.h"
#include "pipeline/batch/decisions.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/play_graph.h"
#include "sim_bridge/decisions/decision_learning.h"
#include "sim_bridge/mapping/skill_learning.h"

namespace filmroom::pipeline {

namespace {

// One side's knowledge, as it grows.
struct SideLearner {
  SideLearner(const Resources& resources, Side of)
      : side(of), knowledge(GivenKnowledge(resources, of)), teachers(knowledge.skills.size()) {}

  void Learn(const Play& play, Observer& observer) {
    for (const PlayerChart& player : play.chart.players)
      counts.goals += player.side == side && !player.goal.name.empty() ? 1 : 0;
    for (const auto& [goal, obstacle] : sim_bridge::LearnFromPlay(play, knowledge, side)) {
      ++counts.unexplained_goals;
      observer.Notice(fmt::format("play {}: {} taught nothing, for want of {}", play.id,
                                  ToText(goal), ToText(obstacle)));
    }
    counts.skills += Count(knowledge.skills) - Count(teachers);
    teachers.resize(knowledge.skills.size(), play.id);
  }

  Side side;
  learner::Knowledge knowledge;
  std::vector<std::string> teachers;
  LearnedCounts counts;
};

// Both sides of a play in Rush.
struct MappedPlayers {
  explicit MappedPlayers(const Play& play) {
    const std::optional<MappedPlay> mapped = MapBothSides(play);
    if (!mapped) return;
    kept = mapped->filmed.players;
    dropped = mapped->filmed.dropped;
    if (const auto& defense = mapped->defense) {
      std::ranges::copy(defense->players, std::back_inserter(kept));
      std::ranges::copy(defense->dropped, std::back_inserter(dropped));
    }
  }

  std::vector<sim_bridge::RushPlayer> kept;
  std::vector<sim_bridge::DroppedPlayer> dropped;
};

// A player may be given by his filmed role, his id or his role in Rush.
const PlayerChart& PlayerWithGoal(const Play& play, const MappedPlayers& mapped,
                                  const std::string& name) {
  const std::vector<PlayerChart>& players = play.chart.players;
  auto player = std::ranges::find_if(players, [&](const PlayerChart& chart) {
    return chart.role == Uppercase(name) || chart.player == name;
  });
  for (const sim_bridge::RushPlayer& kept : mapped.kept) {
    if (player == players.end() && kept.starter.role == Uppercase(name))
      player = std::ranges::find(players, kept.filmed_player, &PlayerChart::player);
  }
  if (player != players.end() && !player->goal.name.empty()) return *player;
  std::string roles;
  for (const Side side : {Side::kOffense, Side::kDefense}) {
    for (const PlayerChart& chart : players)
      roles += chart.side != side || chart.goal.name.empty() ? "" : " " + chart.role;
  }
  throw InputError("play " + play.id,
                   roles.empty() ? "nobody in it has a goal: " + tables::NoteOf(play.review)
                                 : "no '" + name + "' has a goal; try one of" + roles);
}

}  // namespace

LearnSummary Learn(const Selection& selection, const Resources& resources, Observer& observer) {
  SideLearner offense(resources, Side::kOffense);
  SideLearner defense(resources, Side::kDefense);
  sim_bridge::DecisionLearner choices;
  int plays = 0;
  RunLearningGraph(WithFilm(selection), observer, [&](const Play& play) {
    if (play.percepts.empty()) return;
    ++plays;
    offense.Learn(play, observer);
    defense.Learn(play, observer);
    choices.Add(play);
  });
  const int in_review = choices.plays_in_review();
  Decisions decisions = std::move(choices).Learn();
  std::string decisions_text;
  try {
    if (!decisions.rules.empty() || !decisions.designs.empty())
      decisions_text =
          sim_bridge::DecisionsText(decisions.rules, resources("knowledge/football.choices"),
                                    offense.knowledge, OwnSkills(resources));
  } catch (const InputError& error) {
    // The user's football.concepts may lack what the shipped choices are written in.
    observer.Notice(std::string("No choices are learned: ") + error.what());
    decisions.rules.clear();
  }
  library::StoreResourceFolder(selection.library,
                               resources.own().empty() ? "" : InFull(resources.own()));
  selection.library.StoreSkills(ToText(defense.knowledge), defense.teachers, Side::kDefense);
  selection.library.StoreSkills(ToText(offense.knowledge), offense.teachers, Side::kOffense,
                                decisions_text);
  library::StoreDecisions(selection.library, decisions);
  return {
      plays,    offense.counts, defense.counts, Count(decisions.rules), Count(decisions.designs),
      in_review};
}

std::vector<std::string> Explain(const Catalog& catalog, const std::string& play_id,
                                 const std::string& role) {
  const Play play = catalog.Load(catalog.PlayCalled(play_id));
  if (play.tags.row_only)
    throw InputError("play " + play_id, "it is a sheet's row with no film, so it has no players");
  const MappedPlayers mapped(play);
  const PlayerChart& player = PlayerWithGoal(play, mapped, role);
  const LearnedSkills skills = LearnedSkills::Learned(catalog.corrector.library(), player.side);
  std::vector<std::string> lines =
      sim_bridge::ExplainGoal(play, player.goal, skills.skills(), skills.teachers());
  if (const DefenderChart& duty = player.defender; duty.job != Job::kUnknown) {
    const std::string_view coverage = Name(play.chart.front.coverage);
    lines.push_back(fmt::format("His job is {}{}{}{}{}.", Name(duty.job),
                                duty.target.empty() ? "" : ": ", duty.target,
                                coverage.empty() ? "" : ", in ", coverage));
  }
  for (const sim_bridge::RushPlayer& kept : mapped.kept) {
    if (kept.filmed_player == player.player)
      lines.push_back("In Rush he is the " + kept.starter.role + ".");
  }
  for (const sim_bridge::DroppedPlayer& dropped : mapped.dropped) {
    if (dropped.filmed_role == player.role)
      lines.push_back("He is left out of Rush: he " + dropped.reason + ".");
  }
  if (player.side == Side::kOffense)
    std::ranges::move(ExplainDecisions(library::LoadDecisions(catalog.corrector.library()), play.id,
                                       player.player),
                      std::back_inserter(lines));
  return lines;
}

}  // namespace filmroom::pipeline
