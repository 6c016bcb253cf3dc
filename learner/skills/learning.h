#pragma once

// ICARUS skill learning from an observed trace: infer beliefs, explain each goal, and construct
// skills (Li et al. 2009, section 4).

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

// Learns from a trace in which the goals were achieved, and appends the new concepts and skills to
// the knowledge. Each goal can use the skills learned from earlier ones. Returns the goals that
// could not be explained.
std::vector<UnexplainedGoal> Learn(const Trace& trace, std::span<const Literal> goals,
                                   Knowledge& knowledge);

}  // namespace filmroom::learner
