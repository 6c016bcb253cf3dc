#include "pipeline/skills.h"

#include <fmt/core.h>

#include <algorithm>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "learner/skills/notation.h"
#include "pipeline/play_graph.h"
#include "pipeline/playbook.h"
#include "sim_bridge/coaching.h"

namespace filmroom::pipeline {

LearnSummary Learn(const library::Library& library, const Resources& resources,
                   Observer& observer) {
  learner::Knowledge knowledge = GivenKnowledge(resources);
  const int given_skills = Count(knowledge.skills);
  LearnSummary summary;
  ForEachPlay(library, "learn", observer, [&](const Play& play) -> Finish {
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
    };
  });
  summary.skills = Count(knowledge.skills) - given_skills;
  library.StoreSkills(ToText(knowledge));
  return summary;
}

SimulateSummary Simulate(const library::Library& library, const SimulateOptions& options,
                         Observer& observer) {
  const Playbook playbook(library);
  if (!playbook.learned())
    throw InputError(library.folder(), "it has no skills yet; run 'filmroom learn' on it first");
  SimulateSummary summary;
  ForEachPlay(library, "simulate", observer, [&](const Play& play) -> Finish {
    const std::optional<sim_bridge::RushPlay> mapped = sim_bridge::MapToRush(play);
    if (!mapped) return {};
    std::vector<Rollout> rollouts(options.runs);
    for (int run = 0; run < options.runs; ++run)
      rollouts[run] = RollOut(*mapped, playbook.knowledge(), run, options.seed);
    return [&, eight = *mapped, runs = std::move(rollouts)] {
      playbook.StoreRollouts(play, eight, runs);
      ++summary.plays;
      summary.rollouts += Count(runs);
      for (const Rollout& rollout : runs) summary.total_gain_yd += rollout.gain;
    };
  });
  return summary;
}

}  // namespace filmroom::pipeline
