#pragma once

#include "learner/skills/explanation.h"
#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// The skills that an explanation teaches, lowest first, with the concepts that are their start
// conditions (Li et al., section 4.2). They hold variables, and their names follow from their
// content, so the same lesson always comes out the same.
Knowledge Construct(const Explanation& explanation);

}  // namespace filmroom::learner
