#pragma once

#include <string>
#include <vector>

#include "pipeline/catalog/selection.h"
#include "pipeline/job/observer.h"
#include "pipeline/job/resources.h"

namespace filmroom::pipeline {

struct LearnedCounts {
  int skills = 0;  // besides the given ones
  int goals = 0;
  int unexplained_goals = 0;
};

struct LearnSummary {
  int plays = 0;
  LearnedCounts offense;
  LearnedCounts defense;
  int rules = 0;
  int designs = 0;
  int plays_in_review = 0;  // which teach skills, but no rule or design
};

// When the plays are run whose rollouts the learning has outdated.
enum class Rollouts { kOnCommand, kOnDemand };

// Learns from every chosen play, in the order of their ids, and stores the skills, rules and
// designs. The result is what learning afresh would give, but only the plays that have changed are
// loaded, unless a change alters the skills that later plays build on. The library remembers the
// user's folder of resources, or that there was none.
LearnSummary Learn(const Selection& selection, const Resources& resources, Observer& observer,
                   Rollouts rollouts = Rollouts::kOnCommand);

// The skill tree of one player of a play, and the rules that applied to him, a line each. `role` is
// his role on film, his id, or failing those his role in Rush. Throws InputError if there is no
// such play, or player with a goal.
std::vector<std::string> Explain(const Catalog& catalog, const std::string& play_id,
                                 const std::string& role);

}  // namespace filmroom::pipeline
