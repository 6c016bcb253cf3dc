#include "learner/skills/learning.h"

#include <algorithm>
#include <memory>

#include "learner/skills/construction.h"
#include "learner/skills/episode.h"
#include "learner/skills/explanation.h"

namespace filmroom::learner {
namespace {

template <typename Entry>
bool AddNew(const std::vector<Entry>& entries, std::vector<Entry>& known) {
  const size_t before = known.size();
  for (const Entry& entry : entries) {
    if (std::ranges::count(known, entry) == 0) known.push_back(entry);
  }
  return known.size() > before;
}

}  // namespace

std::vector<UnexplainedGoal> Learn(const Trace& trace, std::span<const Literal> goals,
                                   Knowledge& knowledge) {
  std::vector<UnexplainedGoal> unexplained;
  std::unique_ptr<Episode> episode;
  for (const Literal& goal : goals) {
    if (!episode) {
      episode = std::make_unique<Episode>(PlanInference(goals, knowledge));
      for (const std::vector<Percept>& percepts : trace) episode->Observe(percepts);
    }
    const ExplanationResult result = Explain(goal, *episode, knowledge);
    if (!result.explanation) {
      unexplained.push_back({goal, result.obstacle});
      continue;
    }
    const Knowledge learned = Construct(*result.explanation);
    AddNew(learned.skills, knowledge.skills);
    // A new start condition has no beliefs yet, so inference must run over the trace again.
    if (AddNew(learned.concepts, knowledge.concepts)) episode.reset();
  }
  return unexplained;
}

}  // namespace filmroom::learner
