#pragma once

// Learns decision lists for two kinds of choice: which option to take, and when to act. A list may
// refine a `general` one, and then holds only what its own examples show the general one to miss.
// It is applied before the general one.

#include <span>
#include <vector>

#include "learner/rules/rule.h"

namespace filmroom::learner {

// Learns threshold rules, and then a last rule with no test that weighs all the features. Each
// choice must have taken an option.
std::vector<Rule> LearnWhich(std::span<const Choice* const> choices,
                             std::span<const Rule> general = {});

// The steps of one episode, in order, each a choice with one option. It is taken in the steps that
// come just before the agent acted, so an episode in which he never did has none.
using Steps = std::span<const Choice>;

// Learns rules that say to act. A rule must be right clearly more often than not the first time
// that it applies in an episode, since an agent can act only once.
std::vector<Rule> LearnWhen(std::span<const Steps> episodes, std::span<const Rule> general = {});

// The first step that a rule covers, and the verdict on it. Null if there is none.
struct Firing {
  const Choice* step = nullptr;
  Verdict verdict;

  bool right() const { return step != nullptr && step->taken == verdict.option; }
};
Firing FirstFiring(std::span<const Rule> rules, Steps steps);

}  // namespace filmroom::learner
