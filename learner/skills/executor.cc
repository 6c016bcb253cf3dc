#include "learner/skills/executor.h"

#include <algorithm>

#include "learner/skills/start_conditions.h"

namespace filmroom::learner {

using Actions = std::optional<std::vector<Literal>>;

// Mutually recursive skills have exponentially many paths, so the search is bounded.
constexpr size_t kMaxPathLength = 32;
constexpr size_t kMaxAttempts = 1000;

Actions Executor::Decide(const Episode& episode) {
  if (episode.FirstTrue(goal_, 0, episode.now()) != nullptr) return std::vector<Literal>();
  attempts_ = 0;
  if (!follows_one_) return Pursue(goal_, 0, episode);
  const Actions actions = Continue(0, episode);
  const bool done = path_.front().next == path_.front().skill->subgoals.size();
  return done ? std::vector<Literal>() : actions;
}

Actions Executor::Pursue(const Literal& goal, size_t depth, const Episode& episode) {
  if (depth < path_.size() && path_[depth].goal == goal) {
    if (Actions actions = Continue(depth, episode)) return actions;
  }
  const auto cut_path = [&] { path_.erase(path_.begin() + depth, path_.end()); };
  cut_path();
  // A primitive skill acts at once, so it comes before one that would first prepare for it. It is
  // chosen afresh in every cycle, the first that applies, which is how an agent reacts.
  for (const Skill& skill : skills_) {
    if (skill.head.predicate != goal.predicate || !skill.primitive()) continue;
    if (const std::optional<Bindings> bindings = StartsAt(skill, goal, episode, episode.now())) {
      std::vector<Literal> actions;
      for (const Literal& action : skill.actions) actions.push_back(bindings->Apply(action));
      return actions;
    }
  }
  for (const Skill& skill : skills_) {
    if (skill.head.predicate != goal.predicate) continue;
    const auto is_this = [&](const Intention& above) {
      return above.skill == &skill && above.goal == goal;
    };
    if (skill.primitive() || std::ranges::any_of(path_, is_this)) continue;
    const std::optional<Bindings> bindings = StartsAt(skill, goal, episode, episode.now());
    if (!bindings || depth == kMaxPathLength || ++attempts_ > kMaxAttempts) continue;
    path_.push_back({&skill, goal, *bindings, episode.now()});
    if (Actions actions = Continue(depth, episode)) return actions;
    cut_path();
  }
  return std::nullopt;
}

// Returns nullopt if every subgoal has been achieved and the skill's goal has not: the skill
// failed.
Actions Executor::Continue(size_t depth, const Episode& episode) {
  Intention& intention = path_[depth];
  for (; intention.next < intention.skill->subgoals.size(); ++intention.next) {
    const Literal subgoal = intention.bindings.Apply(intention.skill->subgoals[intention.next]);
    const Belief* met = episode.FirstTrue(subgoal, intention.since, episode.now());
    if (met == nullptr) return Pursue(subgoal, depth + 1, episode);
    intention.bindings.Unify(subgoal, met->literal);
    intention.since = std::max(intention.since, met->start);
  }
  return std::nullopt;
}

}  // namespace filmroom::learner
