#include "pipeline/batch/teammate_evaluation.h"

#include <tbb/parallel_invoke.h>

#include "data/base/error.h"
#include "pipeline/batch/teammates.h"
#include "pipeline/graph/play_graph.h"

namespace filmroom::pipeline {

sim_bridge::EvaluationSummary Evaluate(const Selection& training, const Selection& test,
                                       std::span<const std::string> roles, Observer& observer) {
  for (const size_t i : test.chosen) {
    const std::string& id = test.catalog->entries[i].play.id;
    if (training.library.Has(id))
      throw InputError(test.library.folder(),
                       "play " + id + " is in both libraries; test on other games");
  }
  const auto grid_traces = LoadTraces(training, roles, sim_bridge::Engine::kGrid, observer);
  const auto sight_traces = LoadTraces(training, roles, sim_bridge::Engine::kSight, observer);
  if (grid_traces.empty())
    throw InputError(training.library.folder(), "no play shows such a player after the snap");
  sim_bridge::EvaluatedTeammates teammates;
  tbb::parallel_invoke([&] { Train(teammates.grid, grid_traces); },
                       [&] { Train(teammates.first_match, grid_traces); },
                       [&] { Train(teammates.sight_all, sight_traces); },
                       [&] { Train(teammates.sight_unsolved, sight_traces); });
  sim_bridge::EvaluationScorer scorer;
  ForEachPlay(WithFilm(test), "evaluate", observer, [&](const Play& play) -> Finish {
    return [&scorer, predictions = PredictPlay(teammates, play.percepts, roles)] {
      scorer.Add(predictions);
    };
  });
  const sim_bridge::EvaluationSummary summary = scorer.Summarize(teammates);
  if (summary.forecasts == 0)
    throw InputError(test.library.folder(), "no play shows such a player for 2.5 s");
  return summary;
}

}  // namespace filmroom::pipeline
