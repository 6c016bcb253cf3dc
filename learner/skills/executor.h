#pragma once

// ICARUS skill execution (Li et al. 2009, section 3.2).

#include <optional>
#include <span>
#include <vector>

#include "learner/skills/episode.h"
#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// Pursues one goal, a cycle at a time, along a path through the skill hierarchy. It keeps the same
// path while that applies, and otherwise searches for another.
class Executor {
 public:
  // The skills must outlive the executor.
  Executor(Literal goal, std::span<const Skill> skills) : goal_(std::move(goal)), skills_(skills) {}

  // Follows one skill's subgoals from the first cycle on, whatever its start conditions say.
  Executor(const Skill& skill, std::span<const Skill> skills)
      : goal_(skill.head), skills_(skills), path_{{&skill, skill.head}}, follows_one_(true) {}

  // Returns the actions for the episode's current cycle. The list is empty once the goal has been
  // achieved. Returns nullopt if no path through the skills applies.
  std::optional<std::vector<Literal>> Decide(const Episode& episode);

 private:
  // A skill with subgoals, in use for a goal.
  struct Intention {
    const Skill* skill = nullptr;
    Literal goal;
    Bindings bindings;
    int since = 0;    // the cycle in which the current subgoal began
    size_t next = 0;  // the index of the current subgoal
  };

  std::optional<std::vector<Literal>> Pursue(const Literal& goal, size_t depth,
                                             const Episode& episode);
  std::optional<std::vector<Literal>> Continue(size_t depth, const Episode& episode);

  Literal goal_;
  std::span<const Skill> skills_;
  std::vector<Intention> path_;  // from the goal down
  size_t attempts_ = 0;          // skills tried in this cycle
  bool follows_one_ = false;
};

}  // namespace filmroom::learner
