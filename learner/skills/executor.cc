#include "learner/skills/executor.h"

#include <algorithm>

#include "learner/skills/start_conditions.h"

namespace filmroom::learner {

constexpr size_t kLongestPath = 32;

std::vector<Literal> Executor::Decide(const Episode& episode) {
  if (episode.FirstTrue(goal_, episode.now(), episode.now()) != nullptr) return {};
  return Pursue(goal_, 0, episode).value_or(std::vector<Literal>());
}

std::optional<std::vector<Literal>> Executor::Pursue(const Literal& goal, size_t depth,
                                                     const Episode& episode) {
  if (depth < path_.size() && path_[depth].goal == goal) {
    if (auto actions = Continue(depth, episode)) return actions;
  }
  // A primitive skill acts at once, so it comes before one that would first prepare for it.
  for (const bool primitive : {true, false}) {
    for (const Skill& skill : skills_) {
      path_.resize(depth);
      const bool on_path = std::ranges::any_of(path_, [&](const Intention& above) {
        return above.skill == &skill && above.goal == goal;
      });
      if (skill.primitive() != primitive || on_path || depth == kLongestPath) continue;
      const std::optional<Bindings> bindings = StartsAt(skill, goal, episode, episode.now());
      if (!bindings) continue;
      path_.push_back({&skill, goal, *bindings, episode.now()});
      if (auto actions = Continue(depth, episode)) return actions;
    }
  }
  path_.resize(depth);
  return std::nullopt;
}

std::optional<std::vector<Literal>> Executor::Continue(size_t depth, const Episode& episode) {
  const Intention intention = path_[depth];
  const Skill& skill = *intention.skill;
  if (skill.primitive()) {
    const std::optional<Bindings> bindings =
        StartsAt(skill, intention.goal, episode, episode.now());
    if (!bindings) return std::nullopt;
    std::vector<Literal> actions;
    for (const Literal& action : skill.actions) actions.push_back(bindings->Apply(action));
    return actions;
  }
  // The next subgoal is the one after the last that has been achieved. Events may overtake a plan:
  // a receiver who has caught the ball does not go back to finish his route.
  Bindings bindings = intention.bindings;
  size_t next = 0;
  int time = intention.began;
  for (size_t i = 0; i < skill.subgoals.size(); ++i) {
    const Belief* met = episode.FirstTrue(bindings.Apply(skill.subgoals[i]), time, episode.now());
    if (met == nullptr) continue;
    bindings.Unify(skill.subgoals[i], met->literal);
    time = std::max(time, met->start);
    next = i + 1;
  }
  if (next == skill.subgoals.size()) return std::vector<Literal>();
  return Pursue(bindings.Apply(skill.subgoals[next]), depth + 1, episode);
}

}  // namespace filmroom::learner
