#pragma once

#include <optional>
#include <span>
#include <vector>

#include "learner/skills/episode.h"
#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// Pursues one goal, a cycle at a time, along a path through the skills (Li et al., section 3.2).
// It keeps to its path while that works, and finds another when it does not.
class Executor {
 public:
  // The skills must outlive the executor.
  Executor(Literal goal, std::span<const Skill> skills) : goal_(std::move(goal)), skills_(skills) {}

  // The actions for the episode's current cycle, of which there are none once the goal has been
  // achieved. Empty if no path through the skills applies.
  std::optional<std::vector<Literal>> Decide(const Episode& episode);

 private:
  // A skill with subgoals, in use for a goal.
  struct Intention {
    const Skill* skill = nullptr;
    Literal goal;
    Bindings bindings;
    int since = 0;    // when he took up the subgoal that he is on
    size_t next = 0;  // that subgoal
  };

  std::optional<std::vector<Literal>> Pursue(const Literal& goal, size_t depth,
                                             const Episode& episode);
  std::optional<std::vector<Literal>> Continue(size_t depth, const Episode& episode);

  Literal goal_;
  std::span<const Skill> skills_;
  std::vector<Intention> path_;  // from the goal down
  size_t attempts_ = 0;          // of skills, in this cycle
};

}  // namespace filmroom::learner
