#include "learner/skills/start_conditions.h"

namespace filmroom::learner {
namespace {

bool AllTrue(std::span<const Literal> conditions, const Episode& episode, int time,
             Bindings& bindings) {
  if (conditions.empty()) return true;
  for (const Belief* belief : episode.Matching(bindings.Apply(conditions.front()))) {
    if (belief->start > time || belief->end < time) continue;
    const size_t checkpoint = bindings.size();
    if (bindings.Unify(conditions.front(), belief->literal) &&
        AllTrue(conditions.subspan(1), episode, time, bindings)) {
      return true;
    }
    bindings.Truncate(checkpoint);
  }
  return false;
}

}  // namespace

std::optional<Bindings> StartsAt(const Skill& skill, const Literal& goal, const Episode& episode,
                                 int time) {
  // Most skills do not apply, so memory is taken only for the bindings of one that does.
  thread_local Bindings bindings;
  bindings.Truncate(0);
  if (!bindings.Unify(skill.head, goal) || !AllTrue(skill.start, episode, time, bindings))
    return std::nullopt;
  return bindings;
}

}  // namespace filmroom::learner
