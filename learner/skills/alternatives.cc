#include "learner/skills/alternatives.h"

#include "learner/skills/start_conditions.h"

namespace filmroom::learner {

Alternatives::Alternatives(const Literal& goal, std::span<const Skill> skills) {
  for (const Skill& skill : skills) {
    if (!skill.primitive() && skill.head == goal) branches_.push_back({&skill, {skill, skills}});
  }
}

std::optional<std::vector<Literal>> Alternatives::Decide(const Episode& episode) {
  for (auto& [skill, executor, started] : branches_) {
    started = started || StartsAt(*skill, skill->head, episode, episode.now());
    auto actions = executor.Decide(episode);
    // The skills after this one can never take over, so they need keep no count.
    if (started) return actions;
  }
  return std::nullopt;
}

}  // namespace filmroom::learner
