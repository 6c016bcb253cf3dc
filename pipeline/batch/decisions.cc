#include "pipeline/batch/decisions.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "data/base/statistics.h"
#include "pipeline/graph/play_graph.h"
#include "sim_bridge/decisions/decision_learning.h"

namespace filmroom::pipeline {
namespace {

std::string SomeOf(std::vector<std::string> plays) {
  constexpr int kMaxListed = 6;
  plays.erase(std::unique(plays.begin(), plays.end()), plays.end());
  const int more = Count(plays) - kMaxListed;
  if (more > 0) plays.resize(kMaxListed);
  return fmt::format("{}{}", fmt::join(plays, " "),
                     more > 0 ? fmt::format(" and {} more", more) : "");
}

void AddRuleLines(const DecisionRule& rule, std::vector<std::string>& lines) {
  lines.push_back("  " + sim_bridge::WithCount(rule));
  for (const bool followed : {true, false}) {
    std::vector<std::string> plays;
    for (const RuleEvidence& evidence : rule.evidence) {
      if (evidence.followed == followed) plays.push_back(evidence.play);
    }
    if (!plays.empty()) lines.push_back((followed ? "    for: " : "    against: ") + SomeOf(plays));
  }
}

std::string DesignLine(const Design& design) {
  return fmt::format("{}, from {} play{}{}{}", design.name, design.plays.size(),
                     design.plays.size() == 1 ? "" : "s", design.words.empty() ? "" : ": ",
                     design.words);
}

// The choices in the chosen plays, in the order of their ids.
std::vector<sim_bridge::FilmedChoice> ChoicesOf(const Selection& selection, Observer& observer) {
  std::vector<sim_bridge::FilmedChoice> choices;
  ForEachPlay(selection, "evaluate", observer, [&](const Play& play) -> Finish {
    const std::optional<sim_bridge::FilmedDown> down = sim_bridge::FilmedDownOf(play);
    if (!down) return {};
    return [&, found = ChoicesIn(*down)] {
      choices.insert(choices.end(), found.begin(), found.end());
    };
  });
  return choices;
}

}  // namespace

std::vector<std::string> ExplainDecisions(const Decisions& decisions) {
  std::vector<std::string> lines;
  std::set<std::string> teams;
  for (const DecisionRule& rule : decisions.rules) {
    if (rule.design.empty()) teams.insert(rule.team);
  }
  for (const std::string& team : teams) {
    lines.push_back(team.empty() ? "Everybody's rules:" : team + "'s own rules, which come first:");
    for (const DecisionRule& rule : decisions.rules) {
      if (rule.design.empty() && rule.team == team) AddRuleLines(rule, lines);
    }
  }
  for (const Design& design : decisions.designs) {
    if (design.plays.size() < 2) continue;
    lines.push_back(DesignLine(design));
    lines.push_back("  plays: " + SomeOf(design.plays));
    for (const DecisionRule& rule : decisions.rules) {
      if (rule.design == design.name) AddRuleLines(rule, lines);
    }
  }
  return lines;
}

std::vector<std::string> ExplainDecisions(const Decisions& decisions, const std::string& play,
                                          const std::string& player) {
  std::vector<std::string> lines;
  for (const Design& design : decisions.designs) {
    if (std::ranges::count(design.plays, play) > 0)
      lines.push_back("The play is part of " + DesignLine(design) + ".");
  }
  for (const DecisionRule& rule : decisions.rules) {
    for (const RuleEvidence& evidence : rule.evidence) {
      if (evidence.play != play || evidence.player != player) continue;
      lines.emplace_back(evidence.followed ? "He followed this rule:"
                                           : "He went against this rule:");
      AddRuleLines(rule, lines);
    }
  }
  return lines;
}

std::vector<sim_bridge::ChoiceScore> Evaluate(const Selection& train, const Selection& test,
                                              Observer& observer) {
  // Two libraries may give one id to different plays, or different ids to one.
  const auto source_of = [](const Selection& selection, size_t index) {
    const Origin& origin = selection.catalog->entries[index].play.origin;
    return std::tuple(origin.reading, origin.game, origin.number, origin.from_s);
  };
  std::set<decltype(source_of(test, 0))> tested;
  const Selection filmed_test = WithFilm(test);
  for (const size_t index : filmed_test.chosen) tested.insert(source_of(test, index));
  Selection unseen = WithFilm(train);
  const size_t shared =
      std::erase_if(unseen.chosen, [&](size_t i) { return tested.contains(source_of(train, i)); });
  if (shared > 0)
    observer.Notice(
        fmt::format("{} of the plays are in both libraries, and are not learned from", shared));
  return ScoreChoices(ChoicesOf(unseen, observer), ChoicesOf(filmed_test, observer));
}

}  // namespace filmroom::pipeline
