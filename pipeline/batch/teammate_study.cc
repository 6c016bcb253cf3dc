#include "pipeline/batch/teammate_study.h"

#include <tbb/parallel_for.h>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/play_graph.h"
#include "sim_bridge/mapping/mapping.h"

namespace filmroom::pipeline {

sim_bridge::StudySummary RunStudy(const Selection& selection, int min_plays, uint32_t seed,
                                  const Resources& resources, Observer& observer) {
  const LearnedSkills playbook = LearnedSkills::Learned(selection.library);
  const rush::Rules rules = RushRules(resources);
  std::vector<sim_bridge::RushPlay> plays;
  ForEachPlay(WithFilm(selection), "study", observer, [&](const Play& play) -> Finish {
    return [&, mapped = sim_bridge::MapToRush(play)] {
      if (mapped) plays.push_back(*mapped);
    };
  });
  if (plays.empty()) throw InputError(selection.library.folder(), "no play can be run in Rush");

  std::vector<sim_bridge::StudyRound> rounds(sim_bridge::StudyRoundCount(Count(plays), min_plays));
  tbb::parallel_for(0, Count(rounds), [&](int i) {
    rounds[i] = RunStudyRound(plays[i % Count(plays)], playbook.knowledge(), rules, seed + i);
  });
  return sim_bridge::SummarizeStudy(rounds);
}

}  // namespace filmroom::pipeline
