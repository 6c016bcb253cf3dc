#pragma once

#include <span>
#include <vector>

#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// What was perceived in each cycle of an episode.
using Trace = std::vector<std::vector<Percept>>;

struct UnexplainedGoal {
  Literal goal;
  Literal obstacle;  // the belief that is missing, or that no skill achieves
};

// Watches a trace in which the goals were achieved, and adds what it learns to the end of the
// knowledge. Each goal builds on what the ones before it taught. Returns those that taught nothing
// because they could not be explained.
std::vector<UnexplainedGoal> Learn(const Trace& trace, std::span<const Literal> goals,
                                   Knowledge& knowledge);

}  // namespace filmroom::learner
