#pragma once

// Matches an ICARUS skill's start conditions against belief memory, by backtracking search.

#include <optional>

#include "learner/skills/episode.h"
#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// Bindings under which the skill achieves `goal` and all of its start conditions are true in the
// cycle `time`; empty if there are none.
std::optional<Bindings> StartsAt(const Skill& skill, const Literal& goal, const Episode& episode,
                                 int time);

}  // namespace filmroom::learner
