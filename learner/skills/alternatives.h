#pragma once

// Chooses among the skills for one goal while they are already under way, as a teleo-reactive
// program does (Nilsson, 1994).

#include <optional>
#include <span>
#include <vector>

#include "learner/skills/executor.h"

namespace filmroom::learner {

// Several skills may begin alike, and part only once the agent has seen more. Each keeps count of
// its achieved subgoals from the first cycle, so that it can take over where another left off.
class Alternatives {
 public:
  Alternatives() = default;
  // Takes the skills that have subgoals and exactly this head. They must outlive it.
  Alternatives(const Literal& goal, std::span<const Skill> skills);

  bool empty() const { return branches_.empty(); }

  // Acts by the first skill whose start conditions have been true in any cycle so far. It must be
  // called in every cycle, and returns what Executor::Decide does.
  std::optional<std::vector<Literal>> Decide(const Episode& episode);

 private:
  struct Branch {
    const Skill* skill;
    Executor executor;
    bool started = false;
  };

  std::vector<Branch> branches_;
};

}  // namespace filmroom::learner
