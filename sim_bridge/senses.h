#pragma once

// Where football meets the learner, which knows none.

#include <vector>

#include "data/model/goal.h"
#include "data/model/percept.h"
#include "learner/skills/knowledge.h"
#include "sim_bridge/rush/action.h"

namespace filmroom::sim_bridge {

// A `player` for each player, named by his role; the `ball`; and the `clock`.
std::vector<learner::Percept> PerceptsOf(const PerceptualState& state);

learner::Literal LiteralOf(const Goal& goal);

// Throws InputError for an action that Rush does not have.
rush::Action ActionOf(const learner::Literal& literal);

}  // namespace filmroom::sim_bridge
