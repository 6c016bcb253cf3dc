#pragma once

// ICARUS skill construction from an explanation (Li et al. 2009, section 4.2).

#include "learner/skills/explanation.h"
#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// Returns the new skills, lowest in the hierarchy first, and the concepts that are their start
// conditions. Those concepts are named by a hash of their content, so the same explanation always
// gives the same knowledge.
Knowledge Construct(const Explanation& explanation);

}  // namespace filmroom::learner
